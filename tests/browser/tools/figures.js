const quantile = (values, q) => values.toSorted((a, b) => a - b)[Math.floor(q * (values.length - 1))];

export const spread = (values) => `median ${quantile(values, 0.5).toFixed(0)} ms, worst ${quantile(values, 1).toFixed(0)} ms`;

export const report = (what, figure) => console.log(`${what.padEnd(34)}${figure}`);
