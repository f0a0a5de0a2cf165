"""Mancala as a PettingZoo environment, in which the agents take turns."""

from __future__ import annotations

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._native import Game, Position

try:
    from gymnasium import logger, spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils import wrappers
except ModuleNotFoundError as error:
    message = (
        "this needs PettingZoo: install mancala with its extra, as in pip install '.[pettingzoo]'"
    )
    raise ModuleNotFoundError(message, name=error.name) from error

__all__ = ["MancalaEnv", "env", "raw_env"]

Observation: TypeAlias = dict[str, NDArray[Any]]
_RENDER_MODES = ["ansi", "human"]


class MancalaEnv(AECEnv[str, Observation, int]):
    """A game between `player_0`, who begins as South, and `player_1`.

    An action is a pit of the agent's own row, from 0. With `pie` there is one more, the swap. After
    an extra turn the same agent is selected again. An observation holds the agent's own pits and
    store, then the other's. The only rewards come at the end: 1 for a win and -1 for a loss.
    """

    metadata = {  # noqa: RUF012 (PettingZoo declares it as an attribute of the instance)
        "name": "mancala_v0",
        "render_modes": _RENDER_MODES,
        "is_parallelizable": False,
    }

    game: Game
    """The game so far, which `mancala.solve` and `mancala.choose` take as it is."""

    def __init__(
        self, start: Position | None = None, *, pie: bool = False, render_mode: str | None = None
    ) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        if render_mode is not None and render_mode not in _RENDER_MODES:
            raise ValueError(f"render_mode is one of {_RENDER_MODES} or None, not {render_mode!r}")
        self.render_mode = render_mode
        self.game = self._new_game = Game(start, pie=pie)
        if self.game.is_over:
            raise ValueError("the game is over at this start")

        start = self.game.start
        stones = sum(start.south + start.north + start.stores)
        self._actions = start.pits + pie
        self.possible_agents = ["player_0", "player_1"]
        self.action_spaces, self.observation_spaces = {}, {}
        for agent in self.possible_agents:
            actions: spaces.Space[Any] = spaces.Discrete(self._actions)
            observations: spaces.Space[Any] = spaces.Dict(
                observation=spaces.Box(0, stones, (2 * start.pits + 2,), np.int16),
                action_mask=spaces.Box(0, 1, (self._actions,), np.int8),
            )
            self.action_spaces[agent], self.observation_spaces[agent] = actions, observations

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begins a new game. Nothing in it is random, so the seed changes nothing."""
        self.game = self._new_game
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._follow_game()

    def observe(self, agent: str) -> Observation:
        player, position = self.possible_agents.index(agent), self.game.position
        south = (*position.south, position.stores[0])
        north = (*position.north, position.stores[1])
        holes = south + north if self.game.sides[player] == "south" else north + south
        mask = np.zeros(self._actions, np.int8)
        if player == self.game.player:
            mask.put(self.game.legal_actions, 1)
        return {"observation": np.array(holes, np.int16), "action_mask": mask}

    def step(self, action: int) -> None:
        """Plays the selected agent's action. An illegal one raises `mancala.IllegalMoveError`."""
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self.game = self.game.play(action)
        self._follow_game()

    def _follow_game(self) -> None:
        if self.game.player is not None:
            self.agent_selection = self.possible_agents[self.game.player]
        else:
            for player, agent in enumerate(self.possible_agents):
                if self.game.winner is not None:
                    self.rewards[agent] = 1 if player == self.game.winner else -1
                self.terminations[agent] = True
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """Returns the board as text in the mode "ansi", and prints it in "human"."""
        if self.render_mode == "ansi":
            return self.game.position.board()
        if self.render_mode == "human":
            print(self.game.position.board(), end="\n\n")
        else:
            logger.warn("There is nothing to render without a render_mode.")
        return None

    def close(self) -> None:
        """There is nothing to release."""


raw_env = MancalaEnv


def env(
    start: Position | None = None, *, pie: bool = False, render_mode: str | None = None
) -> AECEnv[str, Observation, int]:
    """The environment, wrapped as PettingZoo's own board games are: an illegal action loses."""
    raw = MancalaEnv(start, pie=pie, render_mode=render_mode)
    guarded = wrappers.TerminateIllegalWrapper(raw, illegal_reward=-1)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(guarded))
