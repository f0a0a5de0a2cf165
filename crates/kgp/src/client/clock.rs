use std::time::Duration;

/// The time for a board if nobody sets one. It is over what tournaments give, and they say `stop`.
const UNTOLD: Duration = Duration::from_secs(10);
/// The moves over which a clock for the whole game is spread.
const MOVES_TO_GO: u32 = 25;

/// What a server has said about time.
#[derive(Default)]
pub(super) struct Clock {
    mode: String,
    left: Option<Duration>,
}

impl Clock {
    /// Takes note of an option, if it is about time.
    pub(super) fn set(&mut self, option: &str, value: &str) {
        match option {
            "time:mode" => self.mode = value.to_owned(),
            // Seconds are whole, so none may mean a fraction.
            "time:clock" => {
                let seconds = value.parse().ok().map(Duration::from_secs);
                self.left = seconds.map(|left| left.max(Duration::from_millis(500)));
            }
            _ => {}
        }
    }

    /// How long to think about a board, and no longer than `most`.
    pub(super) fn allowance(&self, most: Option<Duration>) -> Duration {
        let given = self.left.and_then(|left| match self.mode.as_str() {
            "none" => None,
            "absolute" => Some(left / MOVES_TO_GO),
            _ => Some(left / 10 * 9),
        });
        given.into_iter().chain(most).min().unwrap_or(UNTOLD)
    }
}

#[test]
fn the_shortest_limit_holds() {
    let (mut clock, seconds) = (Clock::default(), Duration::from_secs);
    assert_eq!([None, Some(seconds(60))].map(|most| clock.allowance(most)), [UNTOLD, seconds(60)]);
    clock.set("time:clock", "50");
    assert_eq!(clock.allowance(Some(seconds(60))), seconds(45));
    assert_eq!(clock.allowance(Some(seconds(1))), seconds(1));
    clock.set("time:mode", "absolute");
    assert_eq!(clock.allowance(None), seconds(2));
    clock.set("time:mode", "none");
    assert_eq!(clock.allowance(None), UNTOLD);
}
