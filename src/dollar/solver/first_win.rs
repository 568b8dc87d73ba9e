//! Decides exactly whether a position can be won, in a time that hardly depends on the size of its values.

use super::lowering::Lowering;
use super::position::Position;
use super::work_meter::WorkMeter;

/// Plain lowering is tried first on debts up to this total, for this many bursts.
const MODEST_DEBT: i128 = 1 << 32;
const PLAIN_BURSTS: usize = 200;

/// Each pass of [`levelling_script`] gains many digits, so few are ever used.
const MOST_PASSES: usize = 20;

/// Some winning script, if there is one. It may break the limits.
pub async fn find(position: &Position, meter: &WorkMeter) -> Option<Vec<i128>> {
    if position.bank() < 0 {
        return None;
    }
    // A win could be shifted until its greatest entry is 0, and lowering from 0 never passes below a win.
    let everyone_took = |takes: &[i64]| !takes.contains(&0);
    let mut lowering = Lowering::new(position, meter);
    let mut takes = vec![0; position.people()];
    if position.values.iter().map(|&value| -i128::from(value.min(0))).sum::<i128>() <= MODEST_DEBT {
        let mut bursts = 0..PLAIN_BURSTS;
        if lowering.settle(&mut takes, |takes| everyone_took(takes) || bursts.next().is_none()).await {
            return Some(takes.into_iter().map(i128::from).collect());
        }
        if everyone_took(&takes) {
            return None;
        }
    }
    let script = levelling_script(position, &fair_shares(position), meter).await;
    let left: Vec<i64> = position.after(&script).into_iter().map(|value| value.min(1 << 62) as i64).collect();
    takes.fill(0);
    let won = lowering.settle_from(&left, &mut takes, everyone_took).await;
    won.then(|| script.iter().zip(takes).map(|(gives, takes)| gives + i128::from(takes)).collect())
}

/// A script that leaves everyone within their degree of their share. Floating point only guides it:
/// any script at all leaves a position that is exactly as winnable.
pub async fn levelling_script(position: &Position, doubled_shares: &[i128], meter: &WorkMeter) -> Vec<i128> {
    let mut script = vec![0; position.people()];
    for _ in 0..MOST_PASSES {
        let values = position.after(&script);
        let excess: Vec<f64> =
            values.iter().zip(doubled_shares).map(|(value, share)| (2 * value - share) as f64 / 2.0).collect();
        let step = script_that_pays(position, meter, excess).await;
        script.iter_mut().zip(&step).for_each(|(gives, more)| *gives += more.round() as i128);
        if step.iter().all(|more| more.abs() < 1e6) {
            break;
        }
    }
    script
}

/// Twice the values to aim for; they add up to twice the bank. A barely winnable position has about half a dollar
/// for each edge past a person's second, and anything beyond that is left with those who have it now.
fn fair_shares(position: &Position) -> Vec<i128> {
    let mut shares: Vec<i128> = position.degrees.iter().map(|&degree| i128::from(degree) - 2).collect();
    let spare = 2 * position.bank() - shares.iter().sum::<i128>();
    let weight = |person: usize| match spare {
        0.. => position.values[person].max(0) as f64,
        _ => (position.degrees[person] - 2).max(0) as f64,
    };
    let total: f64 = (0..shares.len()).map(weight).sum();
    // Rounding running totals keeps the error from piling up along the graph.
    let (mut weight_so_far, mut dealt) = (0.0, 0);
    for (person, share) in shares.iter_mut().enumerate() {
        weight_so_far += weight(person);
        let due = if weight_so_far < total { (spare as f64 * weight_so_far / total) as i128 } else { spare };
        *share += due - dealt;
        dealt = due;
    }
    shares
}

/// The fractional script under which each person pays out `owed`, by conjugate gradients scaled by degree.
async fn script_that_pays(position: &Position, meter: &WorkMeter, mut owed: Vec<f64>) -> Vec<f64> {
    let people = position.people();
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let (mut script, mut direction) = (vec![0.0; people], vec![0.0; people]);
    let (mut first_error, mut last_error) = (None, f64::INFINITY);
    for _ in 0..20 * people {
        // Payments add up to nothing, and rounding must not be allowed to ask otherwise.
        let mean = owed.iter().sum::<f64>() / people as f64;
        owed.iter_mut().for_each(|owed| *owed -= mean);
        let scaled: Vec<f64> = owed.iter().zip(&position.degrees).map(|(owed, &degree)| owed / degree as f64).collect();
        let error = dot(&owed, &scaled);
        if error <= 1e-22 * *first_error.get_or_insert(error) {
            break;
        }
        direction.iter_mut().zip(&scaled).for_each(|(old, new)| *old = new + *old * error / last_error);
        last_error = error;
        let paid: Vec<f64> = (0..people).map(|person| position.outflow(person, &direction)).collect();
        let stride = error / dot(&direction, &paid);
        for person in 0..people {
            script[person] += stride * direction[person];
            owed[person] -= stride * paid[person];
        }
        meter.spend(position.steps_per_pass() + 8 * people).await;
    }
    script
}
