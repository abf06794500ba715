//! Which desktop notifications to show, and when. They hold counts and hints, never a whole value:
//! people share their screens. Time is passed in.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use crate::base::{Counts, Message};
use crate::install::health::State;
use crate::msg;
use crate::store::activity::{Action, Entry};

const BETWEEN_SUMMARIES: Duration = Duration::from_secs(60);
/// A model that retries a refused call must not fill the screen.
const BETWEEN_REPEATS: Duration = Duration::from_secs(10);
/// Two conversations, only one of them with the bridge, must not make the state flicker.
const SETTLING: Duration = Duration::from_secs(1);

#[derive(Debug, PartialEq)]
pub struct Alert {
    pub title: Message,
    pub body: Message,
}

pub struct Alerts {
    hidden: Counts,
    results: usize,
    urgent: Vec<Alert>,
    /// When each title was last shown.
    shown: HashMap<String, Instant>,
    /// The last state that lasted, and a different one that may not.
    settled: State,
    unsettled: Option<(State, Instant)>,
}

impl Alerts {
    pub fn new(state: State) -> Self {
        let mut alerts = Self {
            hidden: Counts::default(),
            results: 0,
            urgent: Vec::new(),
            shown: HashMap::new(),
            settled: state,
            unsettled: None,
        };
        // It may have broken while the app was closed.
        if state.is_a_fault() {
            alerts.urgent.extend(loss_of_protection(State::Working, state));
        }
        alerts
    }

    pub fn note(&mut self, entry: &Entry, wants_summaries: bool) {
        let (title, body) = match entry.action {
            Action::Hidden if entry.reason.is_some() => ("alert-locked", "alert-locked-body"),
            Action::Hidden if wants_summaries => {
                for (kind, count) in entry.counts.iter() {
                    self.hidden.add(kind, count);
                }
                self.results += 1;
                return;
            }
            Action::Blocked if entry.source == "prompt" => ("alert-prompt", "alert-see-activity"),
            Action::Refused if entry.rule.is_some() => ("alert-guard", "alert-see-activity"),
            Action::Injection => ("alert-injection", "alert-injection-body"),
            Action::Blocked | Action::Refused => ("alert-stopped", "alert-see-activity"),
            Action::Withheld => ("alert-withheld", "alert-see-activity"),
            _ => return,
        };
        let rule = entry.sentence.clone().map(|rule| msg!("guard-rule", rule = rule));
        let body = entry.detail.clone().or(rule).unwrap_or(msg!(body));
        self.urgent.push(Alert { title: msg!(title), body });
    }

    /// The notifications to show now.
    pub fn due(&mut self, state: State, now: Instant) -> Vec<Alert> {
        let mut due = std::mem::take(&mut self.urgent);
        due.extend(self.settle(state, now));
        due.retain(|alert| self.may_show(&alert.title, BETWEEN_REPEATS, now));

        let title = msg!("alert-hidden", count = self.hidden.total(), results = self.results);
        if self.results > 0 && self.may_show(&title, BETWEEN_SUMMARIES, now) {
            due.push(Alert {
                title,
                body: msg!("alert-hidden-body", counts = std::mem::take(&mut self.hidden)),
            });
            self.results = 0;
        }
        due
    }

    /// Takes on a new state once it has lasted. Returns the alert, if protection was lost by it.
    fn settle(&mut self, state: State, now: Instant) -> Option<Alert> {
        let unsettled = self.unsettled.take();
        if state == self.settled {
            return None;
        }
        let since = match unsettled {
            Some((earlier, since)) if earlier == state => since,
            _ => now,
        };
        if now - since < SETTLING {
            self.unsettled = Some((state, since));
            return None;
        }
        let before = self.settled;
        self.settled = state;
        loss_of_protection(before, state)
    }

    fn may_show(&mut self, title: &Message, gap: Duration, now: Instant) -> bool {
        let may = self.shown.get(&*title.id).is_none_or(|last| now - *last >= gap);
        if may {
            self.shown.insert(title.id.to_string(), now);
        }
        may
    }
}

fn loss_of_protection(before: State, after: State) -> Option<Alert> {
    let title = match (before, after) {
        (_, State::NeedsRepair) => msg!("headline-needs-repair"),
        (_, State::Bypassed) => msg!("headline-bypassed"),
        (State::Working | State::Installed, State::Basic) => msg!("headline-basic"),
        _ => return None,
    };
    Some(Alert { title, body: msg!("alert-open-garim") })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{Kind, Language};

    fn titles(alerts: &mut Alerts, state: State, now: Instant) -> Vec<String> {
        alerts.due(state, now).iter().map(|alert| alert.title.say(Language::English)).collect()
    }

    fn clock() -> impl Fn(u64) -> Instant {
        let start = Instant::now();
        move |seconds| start + Duration::from_secs(seconds)
    }

    #[test]
    fn masking_is_summed_up_at_most_once_a_minute_and_can_be_switched_off() {
        let (mut alerts, at) = (Alerts::new(State::Working), clock());
        let hidden = Entry {
            counts: [Kind::Email, Kind::Phone].into_iter().collect(),
            ..Entry::new(Action::Hidden)
        };
        alerts.note(&hidden, true);
        assert_eq!(titles(&mut alerts, State::Working, at(0)), ["2 hidden in 1 result"]);
        (0..3).for_each(|_| alerts.note(&hidden, true));
        assert!(titles(&mut alerts, State::Working, at(59)).is_empty());
        assert_eq!(titles(&mut alerts, State::Working, at(60)), ["6 hidden in 3 results"]);
        alerts.note(&hidden, false);
        assert!(titles(&mut alerts, State::Working, at(200)).is_empty());
    }

    #[test]
    fn a_stop_is_shown_at_once_and_its_retries_are_not() {
        let (mut alerts, at) = (Alerts::new(State::Working), clock());
        for (second, shown) in [(0, 1), (3, 0), (11, 1)] {
            (0..2).for_each(|_| alerts.note(&Entry::new(Action::Refused), false));
            assert_eq!(alerts.due(State::Working, at(second)).len(), shown);
        }
    }

    #[test]
    fn lost_protection_is_shown_once_it_lasts() {
        use State::{NeedsRepair, NotInstalled, Working};
        let (mut alerts, at) = (Alerts::new(Working), clock());
        let states = [
            NeedsRepair,
            Working,
            NeedsRepair,
            NeedsRepair,
            NeedsRepair,
            NotInstalled,
            NotInstalled,
        ];
        let shown: Vec<usize> =
            (0..).zip(states).map(|(step, state)| alerts.due(state, at(step * 20)).len()).collect();
        assert_eq!(shown, [0, 0, 0, 1, 0, 0, 0]);
    }
}
