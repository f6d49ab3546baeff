//! Input that waits for a later frame, because the student's function has yet to answer.

use std::collections::VecDeque;
use std::time::Duration;

use super::input::Input;
use crate::app::{Action, App, Key, NoticeKind, Notices};

/// A wait that is longer than this is explained, and can be ended.
const NOTICEABLE_WAIT: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct InputQueue {
    /// The action that needs the answer. It comes before all of `inputs`.
    pub held: Option<Action>,
    pub inputs: VecDeque<Input>,
    waited: Duration,
}

impl InputQueue {
    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "only a desktop needs it"))]
    pub fn is_empty(&self) -> bool {
        self.held.is_none() && self.inputs.is_empty()
    }

    /// Keeps `action`, and all input after it, for one more frame. Once the user has been told of
    /// the wait, Esc ends it, and so does the input at the index `way_out`, which then goes ahead.
    pub fn hold(
        &mut self,
        action: Action,
        way_out: Option<usize>,
        elapsed: Duration,
        app: &mut App,
    ) {
        let notices = &mut app.notices;
        self.held = Some(action);
        let has_told_user = self.waited > NOTICEABLE_WAIT;
        self.waited += elapsed;
        if has_told_user {
            let escape = self.inputs.iter().rposition(|&input| input == Input::Key(Key::Escape));
            if let Some(first_kept) = way_out.or(escape.map(|escape| escape + 1)) {
                self.inputs.drain(..first_kept);
                self.drop_held(notices);
            }
        } else if self.waited > NOTICEABLE_WAIT {
            let text = if app.device.is_touch {
                "Your taps are waiting for your function to answer. Tap here to drop them."
            } else {
                "Your clicks and keys are waiting for your function to answer. Esc drops them."
            };
            notices.show(NoticeKind::InputIsWaiting, text.into());
        }
    }

    /// Notes that an action has gone through, so that nothing is waiting any more.
    pub fn end_wait(&mut self, notices: &mut Notices) {
        self.waited = Duration::ZERO;
        notices.clear_if(NoticeKind::InputIsWaiting);
    }

    /// Drops all that is waiting, because the board that it was meant for has been replaced.
    pub fn drop_all(&mut self, notices: &mut Notices) {
        if self.held.is_some() {
            self.inputs.clear();
            self.drop_held(notices);
        }
    }

    pub fn drop_held(&mut self, notices: &mut Notices) {
        if self.held.is_some() {
            self.held = None;
            self.waited = Duration::ZERO;
            notices.show_message("The moves that were waiting have been dropped.");
        }
    }
}
