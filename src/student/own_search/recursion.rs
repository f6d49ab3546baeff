//! Finds the functions of a Python file that call themselves, without running it.

use std::collections::BTreeSet;

use crate::student::tokens::{Statement, statements, text_of};

/// A file with more functions than this is searched no further.
const MAX_FUNCTIONS: usize = 300;

/// A `def`, and the calls in its own body.
struct Function<'a> {
    name: &'a str,
    is_method: bool,
    calls: Vec<CallSite<'a>>,
}

struct CallSite<'a> {
    name: &'a str,
    /// Whether the call has the form `thing.name(…)`.
    is_of_method: bool,
    is_in_loop: bool,
}

/// A statement that the following, indented ones belong to.
#[derive(Clone, Copy, PartialEq)]
enum Enclosure {
    Function(usize),
    Class,
    Loop,
}

/// The recursive functions of a file.
#[derive(Default)]
pub(super) struct Recursion {
    /// The functions whose calls make a tree, as a search's do.
    pub branching: BTreeSet<String>,
    pub all: BTreeSet<String>,
}

impl Recursion {
    pub fn in_source(source: &[u8]) -> Self {
        let text = text_of(source);
        let functions = functions_of(&statements(&text));
        let reached: Vec<BTreeSet<usize>> =
            (0..functions.len()).map(|start| reached_from(start, &functions)).collect();
        let mut recursion = Self::default();
        for (index, function) in functions.iter().enumerate() {
            let is_in_circle = |&&other: &&usize| reached[other].contains(&index);
            let circle: Vec<&Function> =
                reached[index].iter().filter(is_in_circle).map(|&at| &functions[at]).collect();
            if !circle.is_empty() {
                recursion.all.insert(function.name.into());
            }
            if circle.iter().any(|member| member.branches_into(&circle)) {
                recursion.branching.insert(function.name.into());
            }
        }
        recursion
    }

    /// Returns the functions to follow. A recursive helper is left out if there is a real search.
    pub fn functions_to_trace(self) -> BTreeSet<String> {
        if self.branching.is_empty() { self.all } else { self.branching }
    }
}

impl Function<'_> {
    fn branches_into(&self, circle: &[&Self]) -> bool {
        let is_recursive = |call: &&CallSite| circle.iter().any(|member| call.is_of(member));
        let calls: Vec<&CallSite> = self.calls.iter().filter(is_recursive).collect();
        calls.len() > 1 || calls.iter().any(|call| call.is_in_loop)
    }
}

impl CallSite<'_> {
    fn is_of(&self, function: &Function) -> bool {
        self.name == function.name && self.is_of_method == function.is_method
    }
}

/// Returns the functions that `start` calls, directly or not.
fn reached_from(start: usize, functions: &[Function]) -> BTreeSet<usize> {
    let mut reached = BTreeSet::new();
    let mut to_visit = vec![start];
    while let Some(caller) = to_visit.pop() {
        for (index, function) in functions.iter().enumerate() {
            if !reached.contains(&index)
                && functions[caller].calls.iter().any(|call| call.is_of(function))
            {
                reached.insert(index);
                to_visit.push(index);
            }
        }
    }
    reached
}

fn functions_of<'a>(statements: &[Statement<'a>]) -> Vec<Function<'a>> {
    let mut functions: Vec<Function> = Vec::new();
    let mut enclosures: Vec<(usize, Enclosure)> = Vec::new();
    for Statement { indent, tokens } in statements {
        enclosures.retain(|(outer_indent, _)| outer_indent < indent);
        let mut body = &tokens[..];
        match body {
            ["def", ..] if functions.len() == MAX_FUNCTIONS => break,
            ["def", name, rest @ ..] => {
                let is_method = enclosures.last().is_some_and(|last| last.1 == Enclosure::Class);
                enclosures.push((*indent, Enclosure::Function(functions.len())));
                functions.push(Function { name, is_method, calls: Vec::new() });
                body = rest;
            }
            ["class", ..] => enclosures.push((*indent, Enclosure::Class)),
            ["for" | "while", ..] => enclosures.push((*indent, Enclosure::Loop)),
            _ => {}
        }
        // A `for` within the statement is a comprehension.
        let mut is_in_loop = body.iter().skip(1).any(|&token| token == "for");
        for &(_, enclosure) in enclosures.iter().rev() {
            match enclosure {
                Enclosure::Loop => is_in_loop = true,
                Enclosure::Class => break,
                Enclosure::Function(index) => {
                    functions[index].calls.extend(calls_in(body, is_in_loop));
                    break;
                }
            }
        }
    }
    functions
}

fn calls_in<'a>(tokens: &[&'a str], is_in_loop: bool) -> Vec<CallSite<'a>> {
    let mut calls = Vec::new();
    for (at, pair) in tokens.windows(2).enumerate() {
        let name = pair[0];
        // `self.items.append(…)` is far more often a list's method than the student's own.
        let is_on_attribute = matches!(tokens[..at], [.., ".", _, "."]);
        if pair[1] == "(" && !is_on_attribute && !name.starts_with("__init") {
            calls.push(CallSite { name, is_of_method: tokens[..at].ends_with(&["."]), is_in_loop });
        }
    }
    calls
}

#[cfg(test)]
mod tests {
    use super::*;

    fn traced(source: &str) -> String {
        let functions = Recursion::in_source(source.as_bytes()).functions_to_trace();
        functions.into_iter().collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn the_search_is_told_from_its_helpers() {
        let helper = "def safe(r):\n    return r < 0 or safe(r - 1)\n";
        assert_eq!(traced(helper), "safe");
        for (source, search) in [
            ("def go(r):\n    for c in x:\n        if safe(r): go(r + 1)", "go"),
            ("def go(r):\n    go(r + 1)\n    go(r + 2)", "go"),
            ("def go(r): return sum(go(r + 1) for c in x)", "go"),
            ("def a(r):\n\twhile r:\n\t\tb(r)\ndef b(r):\n\ta(r)", "a b"),
            ("class A:\n  def go(s):\n    for c in x:\n      s.put(c).go()", "go"),
            ("def solve():\n  def go():\n    for c in x:\n      go()\n  go()", "go"),
        ] {
            assert_eq!(traced(&format!("{helper}{source}")), search, "{source}");
        }
    }

    #[test]
    fn a_name_that_only_looks_like_a_call_of_itself_is_no_recursion() {
        for source in [
            "def go():\n    # go()\n    print('go()')\ngo()",
            "class A:\n    def print(self):\n        for row in x:\n            print(row)",
            "class A:\n    def pop(self):\n        self.items.pop()",
            "class A(B):\n    def __init__(self):\n        super().__init__()",
            "def solve():\n    return solver.solve()",
        ] {
            assert_eq!(traced(source), "", "{source}");
        }
    }
}
