//! Finds the student whom a row of `adjustments.csv` is for.

use anyhow::{Result, bail};

use crate::files::with_slashes;
use crate::grade::find::FoundHandIn;
use crate::grade::mark::gradebook::Matching;
use crate::grade::mark::names::{may_be_same_person, normalised_id, sorted_words};
use crate::text::printable;

const MAX_TEXT_SHOWN: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Target {
    /// The index of a hand-in in its class.
    HandIn(usize),
    /// The index of one of the gradebook's students, who has no hand-in of their own.
    Listed(usize),
}

struct Addressee {
    target: Target,
    name: String,
    words: Vec<String>,
    /// A student with no id has the path of the hand-in here, if another has the same name.
    shown_id: String,
    /// Every id that the student is known by, in its normal form.
    ids: Vec<String>,
}

/// Everyone whom the teacher can give a mark or a comment. The hand-ins come first, in their order.
pub(super) struct Addressees(Vec<Addressee>);

impl Addressees {
    pub fn of(hand_ins: &[FoundHandIn], matching: Option<&Matching>) -> Self {
        let mut all = Vec::new();
        let mut names: Vec<Vec<String>> =
            hand_ins.iter().map(|each| sorted_words(each.name())).collect();
        names.sort();
        for (index, hand_in) in hand_ins.iter().enumerate() {
            let words = sorted_words(hand_in.name());
            let has_namesake =
                names.get(names.partition_point(|name| *name < words) + 1) == Some(&words);
            let path = with_slashes(&hand_in.path);
            let id = hand_in.student.as_ref().and_then(|student| student.id.clone());
            let ids = id.iter().chain([&path]).map(|id| normalised_id(id)).collect();
            let shown_id = id.unwrap_or(if has_namesake { path } else { String::new() });
            let name = hand_in.name().into();
            all.push(Addressee { target: Target::HandIn(index), name, words, shown_id, ids });
        }
        for (index, listed) in matching.iter().flat_map(|matching| &matching.students).enumerate() {
            // A student with a hand-in is also known as the gradebook knows them.
            all.push(Addressee {
                target: listed.hand_in.map_or(Target::Listed(index), Target::HandIn),
                name: listed.student.name.clone(),
                words: sorted_words(&listed.student.name),
                shown_id: String::new(),
                ids: listed.ids.iter().map(|id| normalised_id(id)).collect(),
            });
        }
        Self(all)
    }

    /// Returns the two cells by which a hand-in will be found again.
    pub fn name_and_id(&self, hand_in: usize) -> [&str; 2] {
        [&self.0[hand_in].name, &self.0[hand_in].shown_id]
    }

    pub fn find(&self, name: Option<&str>, id: Option<&str>) -> Result<Target> {
        // Excel rounds a long number to such as 1.23457E+11, and writes `?` for a letter it lacks.
        let id = id.filter(|id| !(id.contains("E+") && name.is_some()));
        let name = name.filter(|name| !(name.contains('?') && id.is_some()));
        let found = match (name, id) {
            (_, Some(id)) => self.with_id(id, name)?,
            (Some(name), None) => self.with_name(name),
            (None, None) => bail!("it has neither a name nor an id"),
        };
        let mut targets: Vec<Target> = found.iter().map(|addressee| addressee.target).collect();
        targets.sort();
        targets.dedup();
        // A hand-in that could not be matched has the name of the rows that it may belong to.
        if targets.first().is_some_and(|&target| self.is_unmatched_hand_in(target)) {
            targets.retain(|target| matches!(target, Target::HandIn(_)));
        }
        let who = printable(
            &[name, id].into_iter().flatten().collect::<Vec<&str>>().join(", "),
            MAX_TEXT_SHOWN,
        );
        match targets[..] {
            [target] => Ok(target),
            [] => bail!("“{who}” matches nobody"),
            _ => bail!("“{who}” matches several students; give both the name and the id"),
        }
    }

    /// A matched hand-in is here twice: as the download knows it, and as the gradebook does.
    fn is_unmatched_hand_in(&self, target: Target) -> bool {
        let entries = self.0.iter().filter(|addressee| addressee.target == target);
        matches!(target, Target::HandIn(_)) && entries.count() == 1
    }

    fn with_name(&self, name: &str) -> Vec<&Addressee> {
        let words = sorted_words(name);
        // A folder may be named by a number, from which Excel drops the leading zeros.
        let number = normalised_id(name);
        let is_named = |addressee: &&Addressee| {
            addressee.words == words || normalised_id(&addressee.name) == number
        };
        self.0.iter().filter(is_named).collect()
    }

    /// A name beside the id has to agree with it, since one wrong digit is somebody else's id.
    fn with_id(&self, id: &str, name: Option<&str>) -> Result<Vec<&Addressee>> {
        let wanted = normalised_id(id);
        let mut found: Vec<&Addressee> =
            self.0.iter().filter(|each| each.ids.contains(&wanted)).collect();
        let (Some(name), Some(&first)) = (name, found.first()) else { return Ok(found) };
        let is_called_so = |target| {
            self.0.iter().any(|each| each.target == target && may_be_same_person(&each.name, name))
        };
        found.retain(|addressee| is_called_so(addressee.target));
        if found.is_empty() {
            let [id, owner, name] =
                [id, &first.name, name].map(|text| printable(text, MAX_TEXT_SHOWN));
            bail!("{id} is the id of {owner}, and not of {name}");
        }
        Ok(found)
    }
}
