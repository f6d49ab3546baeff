//! The lessons that come with Checkboard.

pub(crate) struct ShippedLesson {
    /// The lesson's name after `--lesson`, and in a page's address.
    pub name: &'static str,
    pub title: &'static str,
    pub text: &'static str,
}

pub(crate) const SHIPPED: [ShippedLesson; 3] = [
    ShippedLesson {
        name: "queens",
        title: "The four conditions",
        text: include_str!("../../../assets/lessons/queens.txt"),
    },
    ShippedLesson {
        name: "backtracking",
        title: "Backtracking",
        text: include_str!("../../../assets/lessons/backtracking.txt"),
    },
    ShippedLesson {
        name: "walk",
        title: "The random walk",
        text: include_str!("../../../assets/lessons/walk.txt"),
    },
];
