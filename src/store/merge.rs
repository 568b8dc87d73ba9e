//! Three-way merges that documents are built from. `base` is what both sides grew from.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Our change stands, and otherwise theirs.
pub fn value<T: Clone + PartialEq>(ours: &mut T, base: &T, theirs: &T) {
    if ours == base {
        ours.clone_from(theirs);
    }
}

/// [`value`] for each field of a struct.
pub fn fields<T: Serialize + DeserializeOwned>(ours: &mut T, base: &T, theirs: &T) {
    let [Ok(mut merged), Ok(base), Ok(theirs)] = [&*ours, base, theirs].map(serde_json::to_value) else { return };
    for (name, field) in merged.as_object_mut().into_iter().flatten() {
        value(field, &base[name], &theirs[name]);
    }
    if let Ok(merged) = serde_json::from_value(merged) {
        *ours = merged;
    }
}

/// What either side added is in, and what either removed is out. So a member that both changed is there in both forms.
/// The list is latest first: our additions lead, then theirs.
pub fn set<T: Clone + PartialEq>(ours: &mut Vec<T>, base: &[T], theirs: &[T]) {
    let (mut merged, unchanged): (Vec<T>, Vec<T>) = ours.drain(..).partition(|member| !base.contains(member));
    for member in theirs {
        if (unchanged.contains(member) || !base.contains(member)) && !merged.contains(member) {
            merged.push(member.clone());
        }
    }
    *ours = merged;
}

/// For members that change and keep their key. One that either side removed is out, unless the other changed it.
/// `combine` merges a member that both have, given its base if it has one.
pub fn keyed<T: Clone + PartialEq, K: Ord>(
    ours: &mut Vec<T>,
    base: &[T],
    theirs: &[T],
    key: impl Fn(&T) -> K,
    combine: impl Fn(&mut T, Option<&T>, &T),
) {
    let [base, mut theirs] =
        [base, theirs].map(|side| BTreeMap::from_iter(side.iter().map(|member| (key(member), member))));
    ours.retain_mut(|member| {
        let before = base.get(&key(member)).copied();
        theirs.remove(&key(member)).map(|other| combine(member, before, other)).is_some() || before != Some(member)
    });
    ours.extend(
        theirs.into_iter().filter(|(key, member)| base.get(key) != Some(member)).map(|(_, member)| member.clone()),
    );
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_takes_both_sides_additions_and_removals() {
        let mut ours = vec!["ours", "both", "kept", "they removed"];
        set(&mut ours, &["kept", "we removed", "they removed"], &["theirs", "both", "kept", "we removed"]);
        assert_eq!(ours, ["ours", "both", "theirs", "kept"]);
    }
}
