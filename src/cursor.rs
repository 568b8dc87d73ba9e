//! A place in a list of steps that is being watched: a solution, a proof, a review or a story.

use crate::words::say;

const SPEEDS: [f32; 4] = [1.0, 2.0, 4.0, 0.5];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Transport {
    /// Or plays; from the end, it plays again.
    Pause,
    ChangeSpeed,
    StepBack,
    StepOn,
    Skip,
    /// To just after that many steps.
    Seek(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum SteerError {
    #[error("{}", say!("refuse-no-steps"))]
    NoSteps,
    #[error("{}", say!("no-step-that-way"))]
    NoStepThatWay,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Motion {
    /// It never moves by itself.
    #[default]
    ByHand,
    Paused,
    Playing,
    /// At the end, and about to play from the start.
    Rewinding,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cursor {
    at: usize,
    last: usize,
    motion: Motion,
    speed: usize,
    /// The part of the next step that has gone by.
    due: f32,
}

impl Cursor {
    pub fn by_hand(at: usize, last: usize) -> Self {
        Self { at: at.min(last), last, ..Self::default() }
    }

    pub fn playing(last: usize) -> Self {
        Self { last, motion: Motion::Playing, ..Self::default() }
    }

    pub fn ended(last: usize) -> Self {
        Self { at: last, last, motion: Motion::Paused, ..Self::default() }
    }

    /// Rests on the end for two steps, and then plays from the start.
    pub fn ending_first(last: usize) -> Self {
        Self { motion: Motion::Rewinding, due: -1.0, ..Self::ended(last) }
    }

    pub fn at(&self) -> usize {
        self.at
    }

    pub fn last(&self) -> usize {
        self.last
    }

    pub fn is_at_end(&self) -> bool {
        self.at == self.last
    }

    pub fn can_play(&self) -> bool {
        self.motion != Motion::ByHand
    }

    pub fn is_running(&self) -> bool {
        self.motion == Motion::Rewinding || (self.motion == Motion::Playing && !self.is_at_end())
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    pub fn check(&self, transport: Transport) -> Result<(), SteerError> {
        match transport {
            Transport::Pause | Transport::ChangeSpeed if !self.can_play() => Err(SteerError::NoSteps),
            Transport::StepBack if self.at == 0 => Err(SteerError::NoStepThatWay),
            Transport::StepOn | Transport::Skip if self.is_at_end() => Err(SteerError::NoStepThatWay),
            _ => Ok(()),
        }
    }

    /// Any step by hand pauses it.
    pub fn steer(&mut self, transport: Transport) {
        let (to, motion) = match transport {
            Transport::ChangeSpeed => return self.speed = (self.speed + 1) % SPEEDS.len(),
            Transport::Pause if self.is_running() => (self.at, Motion::Paused),
            Transport::Pause => (if self.is_at_end() { 0 } else { self.at }, Motion::Playing),
            Transport::StepBack => (self.at.saturating_sub(1), Motion::Paused),
            Transport::StepOn => (self.at + 1, Motion::Paused),
            Transport::Skip => (self.last, Motion::Paused),
            Transport::Seek(to) => (to, Motion::Paused),
        };
        (self.at, self.due) = (to.min(self.last), 0.5);
        self.motion = if self.can_play() { motion } else { Motion::ByHand };
    }

    /// Lets the time of that many steps pass, at its usual speed. Returns whether it moved.
    pub fn advance(&mut self, steps: f32) -> bool {
        self.due += if self.is_running() { steps * self.speed() } else { 0.0 };
        let whole = self.due as usize;
        if whole > 0 {
            self.at = if self.motion == Motion::Rewinding { 0 } else { self.at.saturating_add(whole).min(self.last) };
            (self.motion, self.due) = (Motion::Playing, self.due.fract());
        }
        whole > 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_plays_to_the_end_waits_after_a_step_by_hand_and_plays_again() {
        let mut cursor = Cursor::playing(5);
        assert_eq!(
            [0.6, 0.6, 2.0].map(|steps| (cursor.advance(steps), cursor.at())),
            [(false, 0), (true, 1), (true, 3)]
        );
        cursor.steer(Transport::StepBack);
        assert!(!cursor.advance(9.0) && cursor.at() == 2);
        cursor.steer(Transport::Pause);
        assert!(cursor.advance(9.0) && cursor.is_at_end() && !cursor.is_running());
        assert_eq!(cursor.check(Transport::StepOn), Err(SteerError::NoStepThatWay));
        cursor.steer(Transport::Pause);
        assert!(cursor.is_running() && cursor.at() == 0);
    }

    #[test]
    fn an_ending_shown_first_is_followed_by_the_start() {
        let mut cursor = Cursor::ending_first(2);
        assert_eq!([1.0; 5].map(|steps| (cursor.advance(steps), cursor.at()).1), [2, 0, 1, 2, 2]);
    }
}
