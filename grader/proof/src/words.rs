//! What the words around the equations say: headings, reasons and conditions.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProofPart {
    Definition,
    Claim,
    Base,
    Assumption,
    Step,
}

impl ProofPart {
    pub fn is_in_step(self) -> bool {
        matches!(self, ProofPart::Assumption | ProofPart::Step)
    }
}

/// What a line cites. Algebra comes free with either of the others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reasons {
    pub definition: bool,
    pub hypothesis: bool,
    pub algebra: bool,
}

impl Reasons {
    pub fn named_in(text: &str) -> Reasons {
        const ALGEBRA: &str = "alg arith simpl expand distrib factor rearrang collect comput calc evaluat exponent \
        power multipl combin math add subtract cancel denominator fraction group regroup \
        rewrit tidy divi logarithm commut associat binomial square foil reduc indices";
        let any = |stems| has_stem(text, stems);
        // "By the definition of factorial" cites no recurrence.
        let is_of_a_sign = any("factorial") && !any("recur");
        let definition = any("def recur unfold") && !is_of_a_sign;
        Reasons {
            definition,
            hypothesis: any("hyp ih assum") || any("induct") && !definition,
            algebra: any(ALGEBRA) || text.contains("log"),
        }
    }

    /// The reasons in "By definition, …", and none in "Induction step: …".
    pub fn leading(lead: &str) -> Reasons {
        let words = words(lead);
        let by = words.iter().position(|word| is_one_of(word, CITING));
        by.map_or_else(Reasons::default, |by| {
            Reasons::named_in(&words[by..].join(" "))
        })
    }
}

pub const CITING: &str = "by using from applying";
pub const EXPLAINING: &str = "since because as";
pub const QUANTIFIERS: &str = "all every each any some";
/// Mathematics that the checker does not know.
pub const FOREIGN: &str = "ln mod sqrt div";
/// The same, for words that are mathematics only before a bracket.
pub const FOREIGN_FUNCTIONS: &str =
    "floor ceil ceiling round max min sum prod binom choose exp sin cos abs gcd pow";

/// Here and below, a `list` holds words in lower case with a space between each two.
pub fn is_one_of(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

pub fn has_any(text: &str, list: &str) -> bool {
    words(text).iter().any(|word| is_one_of(word, list))
}

pub fn opens_with(text: &str, list: &str) -> bool {
    words(text)
        .first()
        .is_some_and(|word| is_one_of(word, list))
}

/// Whether any word of the text begins with one of the list's.
pub fn has_stem(text: &str, list: &str) -> bool {
    let is_stemmed = |word: &String| list.split(' ').any(|stem| word.starts_with(stem));
    words(text).iter().any(is_stemmed)
}

/// Runs of two letters or more, in lower case. One letter alone is algebra.
pub fn words(text: &str) -> Vec<String> {
    spans(text)
        .map(|(start, end)| text[start..end].to_lowercase())
        .collect()
}

pub fn spans(text: &str) -> impl Iterator<Item = (usize, usize)> {
    let runs = text.split(|sign: char| !sign.is_alphabetic());
    runs.filter_map(move |run| {
        let start = run.as_ptr().addr() - text.as_ptr().addr();
        let end = start + run.len();
        let (letters, is_applied) = (run.chars().count(), text[end..].starts_with(['(', '_']));
        // `2xT(k)` and `kT(k)` are products.
        let is_algebra = letters < 2 || letters == 2 && is_applied || is_function(run, is_applied);
        (!is_algebra).then_some((start, end))
    })
}

fn is_function(run: &str, is_applied: bool) -> bool {
    let run = &*run.to_lowercase();
    // `nlogn` has a letter on each side.
    let is_logarithm = run
        .split_once("log")
        .is_some_and(|(before, after)| before.len() <= 1 && after.len() <= 1 && after != "s");
    is_logarithm
        || is_one_of(run, "lg nlg lgn nlgn")
        || is_one_of(run, FOREIGN)
        || is_applied && is_one_of(run, FOREIGN_FUNCTIONS)
}

pub fn first_word(text: &str) -> Option<usize> {
    spans(text).next().map(|(start, _)| start)
}

pub fn heading(text: &str) -> Option<ProofPart> {
    let words = words(text);
    let inductive = |word: &&str| word.starts_with("induct");
    let mut telling = words
        .iter()
        .map(String::as_str)
        .filter(|word| *word != "the" && !inductive(word));
    let first = telling.next();
    let named = |word| match word {
        "claim" | "theorem" | "proposition" | "statement" => Some(ProofPart::Claim),
        "define" | "definition" | "recurrence" | "given" => Some(ProofPart::Definition),
        "base" | "basis" | "basecase" => Some(ProofPart::Base),
        "hypothesis" | "ih" | "assumption" => Some(ProofPart::Assumption),
        "step" => Some(ProofPart::Step),
        _ => None,
    };
    match first {
        Some("step") if text.contains(char::is_numeric) => {
            telling.next().and_then(named).or(Some(ProofPart::Step))
        }
        None | Some("case") if words.iter().any(|word| inductive(&&**word)) => {
            Some(ProofPart::Step)
        }
        _ => first.and_then(named),
    }
}

pub fn assumes(lead: &str) -> bool {
    let assuming = |word: &String| is_one_of(word, "assume suppose assuming if");
    let words = words(lead);
    // "Assume it for k; then T(k+1) = …" goes on to something else.
    let after = words.iter().rposition(assuming).map(|at| &words[at..]);
    after.is_some_and(|after| !after.iter().any(|word| is_one_of(word, "then show prove")))
}

pub fn concludes(lead: &str) -> bool {
    heading(lead).is_none()
        && has_any(lead, "therefore hence thus conclusion conclude induction")
        && !lead.to_lowercase().contains("hyp")
}

/// "LHS" in "LHS = T(0)".
pub fn names_a_side(lead: &str) -> bool {
    words(lead)
        .last()
        .is_some_and(|word| is_one_of(word, "lhs rhs side"))
}

pub fn has_words(text: &str) -> bool {
    first_word(text).is_some()
}

/// Whether the words speak of a whole range, as strong induction's "for all j ≤ k" does.
pub fn bounds_a_letter(text: &str) -> bool {
    has_any(text, "all every each")
}

pub fn is_only_a_reason(text: &str) -> bool {
    words(text).len() <= 2 || cites(text)
}

/// Whether the words announce what is still to be shown.
pub fn aims(lead: &str) -> bool {
    has_any(lead, "show prove want need must goal aim wts check verify")
}

/// Whether the words after an expression go on with the sentence, and need not be its reason.
pub fn goes_on(after: &str) -> bool {
    const LINKS: &str = "so and which as hence thus therefore then for when whenever where if otherwise with \
        while whereas but also both it this that we qed done ok true holds correct checks \
        completing proving since because now exactly matching matches same is";
    opens_with(after, LINKS)
}

/// Whether the words cite something that could be any of the three reasons.
pub fn cites_loosely(after: &str) -> bool {
    has_stem(
        after,
        "substitut plug replac above previous given formula rule",
    )
}

/// Whether the words after an expression go on with its arithmetic, as in "n squared".
pub fn is_arithmetic(after: &str) -> bool {
    const SIGNS: &str = "plus minus times over divided multiplied squared cubed raised factorial choose modulo \
        rounded";
    opens_with(after, SIGNS) && !has_any(after, "out") || after.starts_with("to the ")
}

pub fn cites(after: &str) -> bool {
    opens_with(after, CITING)
}
