//! How far each person's entry can lead each other's, over all the winning scripts that keep some limits.
//!
//! One more entry, the *origin*, is always 0, so that a bound on a single entry is a limit like any other.

use super::lowering::Lowering;
use super::position::Position;
use super::work_meter::WorkMeter;

/// `script[to] − script[from] ≤ most`.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    pub from: usize,
    pub to: usize,
    pub most: i64,
}

impl Limit {
    /// The board's own limits: those on takes, then those on gives.
    pub fn on_people(position: &Position) -> impl Iterator<Item = Self> {
        let (origin, people) = (position.people(), position.limits.iter().enumerate());
        let limit = |from, to, most: Option<u64>| Some(Self { from, to, most: most?.try_into().ok()? });
        let takes = people.clone().filter_map(move |(person, limits)| limit(person, origin, limits.takes));
        takes.chain(people.filter_map(move |(person, limits)| limit(origin, person, limits.gives)))
    }

    /// Holds exactly when `self` doesn't.
    pub fn opposite(self) -> Self {
        Self { from: self.to, to: self.from, most: -self.most - 1 }
    }
}

/// Row `from` is the greatest winning script that keeps the limits and has 0 at `from`. There is a greatest, because
/// the entrywise maximum of two such scripts is another.
pub struct Leads {
    width: usize,
    rows: Vec<i64>,
}

impl Leads {
    /// The leads of a position that `win` wins, and limits that hold for every lawful script of up to `moves` moves.
    pub async fn new(lowering: &mut Lowering<'_>, win: &[i64], moves: i64) -> (Self, Vec<Limit>) {
        let (origin, width) = (win.len(), win.len() + 1);
        let mut leads = Self { width, rows: vec![0; width * width] };
        let first = greatest_around(lowering, win, 0).await;
        leads.rows[..origin].copy_from_slice(&first);
        for (neighbour, person) in lowering.position.outward_from(0).skip(1) {
            let row = greatest_around(lowering, &leads.row(neighbour)[..origin], person).await;
            leads.rows[person * width..][..origin].copy_from_slice(&row);
        }
        for (person, lead) in first.iter().enumerate() {
            leads.rows[person * width + origin] = leads.most(person, 0) + moves;
            leads.rows[origin * width + person] = lead + moves;
        }
        let mut limits = vec![Limit { from: origin, to: 0, most: moves }, Limit { from: 0, to: origin, most: moves }];
        limits.extend(Limit::on_people(lowering.position).filter(|limit| limit.most < moves));
        (leads, limits)
    }

    pub async fn copy(&self, meter: &WorkMeter) -> Self {
        Self { width: self.width, rows: meter.copy(&self.rows).await }
    }

    pub fn row(&self, from: usize) -> &[i64] {
        &self.rows[from * self.width..][..self.width]
    }

    pub fn most(&self, from: usize, to: usize) -> i64 {
        self.rows[from * self.width + to]
    }

    /// Brings every row within `limits`, of which the newest is last. False if no winning script keeps them all.
    pub async fn tighten(&mut self, lowering: &mut Lowering<'_>, limits: &[Limit]) -> bool {
        // The newest limit's own row goes first, as it does most of the work of the others.
        let first = limits.last().map_or(0, |limit| limit.from);
        let mut row = Vec::new();
        for pinned in (first..self.width).chain(0..first) {
            lowering.meter.spend(limits.len()).await;
            if limits.iter().all(|limit| self.most(pinned, limit.to) - self.most(pinned, limit.from) <= limit.most) {
                continue;
            }
            self.row(pinned).clone_into(&mut row);
            while let broken @ 1.. = self.impose(limits, &mut row) {
                lowering.meter.spend(broken * self.width).await;
                let pin_fell = |row: &[i64]| row[pinned] < 0;
                if pin_fell(&row) || !lowering.settle(&mut row, pin_fell).await || pin_fell(&row) {
                    return false;
                }
            }
            self.rows[pinned * self.width..][..self.width].copy_from_slice(&row);
        }
        true
    }

    /// Lowers `script` by what each broken limit implies, and returns how many were broken.
    fn impose(&self, limits: &[Limit], script: &mut [i64]) -> usize {
        let mut broken = 0;
        for limit in limits.iter().rev() {
            let base = script[limit.from];
            if script[limit.to] > base + limit.most {
                broken += 1;
                let (from, to) = (self.row(limit.from), self.row(limit.to));
                for (entry, (from, to)) in script.iter_mut().zip(from.iter().zip(to)) {
                    *entry = (*entry).min(base + (limit.most + to).min(*from));
                }
            }
        }
        broken
    }
}

/// The greatest winning script with 0 at `person`. They take until everyone else has had to: by then nothing of
/// `win` holds anyone down. That is quickest when `win` is a neighbour's greatest script.
async fn greatest_around(lowering: &mut Lowering<'_>, win: &[i64], person: usize) -> Vec<i64> {
    let mut script = win.to_vec();
    while script.iter().zip(win).any(|(now, before)| now == before) {
        script[person] -= 1 + (win[person] - script[person]) / 2;
        lowering.settle(&mut script, |_| false).await;
    }
    script.iter().map(|gives| gives - script[person]).collect()
}
