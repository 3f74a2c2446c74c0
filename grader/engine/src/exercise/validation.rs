//! Refuses a check whose settings do not suit its functions.

use super::check::Check;
use super::settings::{BadSetting, CheckKind, Mostly, Order, Settings, Sizes, require};
use crate::interface::{Interface, LONGEST_LIST, Parameter, Signature, Type, Types};
use crate::language::Language;

const MOST_POINTS: u32 = 10_000;
const MOST_CASES: usize = 5_000;

impl Check {
    pub(super) fn validate(
        &self,
        language: &dyn Language,
        types: &Types,
        judges: &Interface,
    ) -> Result<(), BadSetting> {
        require(
            (1..=MOST_POINTS).contains(&self.points),
            "points",
            format!("`points` must be from 1 to {MOST_POINTS}"),
        )?;
        self.functions
            .iter()
            .try_for_each(|function| match self.settings.kind {
                CheckKind::Values => {
                    self.suits_parameters(function, types)?;
                    self.suits_values()?;
                    self.suits_answer(function, types)?;
                    self.suits_judge(function, judges, language)
                }
                CheckKind::Tower => self.suits_a_solver(function),
                kind => suits_its_kind(kind, function, language),
            })
    }

    fn suits_parameters(&self, function: &Signature, types: &Types) -> Result<(), BadSetting> {
        let Settings {
            ranges,
            lengths,
            size,
            ..
        } = &self.settings;
        let in_limits = self.settings.limits().flat_map(|(_, bound)| bound.names());
        let names = function.parameters.iter().map(|parameter| &*parameter.name);
        let names = names.collect::<Vec<_>>().join(", ");
        for name in ranges
            .keys()
            .chain(lengths.keys())
            .chain(self.settings.values.keys())
            .chain(size)
            .chain(in_limits)
            .chain(self.settings.mostly.iter().flat_map(Mostly::names))
        {
            require(
                function.parameter(name).is_some(),
                name,
                format!(
                    "`{}` has no parameter `{name}`. It has {names}.",
                    function.name
                ),
            )?;
        }
        for Parameter { name, kind, .. } in &function.parameters {
            if let Some(span) = ranges.get(name) {
                let fits = |part: &Type| {
                    matches!(part, Type::Integer(integer) if !span.within(integer.range()).is_empty())
                        || part.is_float()
                };
                require(
                    types.contains(kind, &fits),
                    name,
                    format!("`{name}` holds no number that can be in this range"),
                )?;
            }
            let mostly = self.settings.mostly.as_ref();
            if let Some(span) = lengths.get(name).or_else(|| mostly?.lengths.get(name)) {
                require(
                    types.grows(kind) && (0..=LONGEST_LIST).contains(&span.last),
                    name,
                    format!(
                        "a length is for a list, a text or a tree, and must end at {LONGEST_LIST} or less"
                    ),
                )?;
            }
        }
        Ok(())
    }

    fn suits_values(&self) -> Result<(), BadSetting> {
        let settings = &self.settings;
        require(
            settings.disks.is_none()
                && settings.pegs.is_none()
                && settings.rules.is_none()
                && !settings.on_top,
            "",
            "`disks`, `pegs`, `rules` and `on_top` need `kind = \"tower\"`",
        )?;
        require(
            settings.most_growth != Some(0),
            "most_growth",
            "`most_growth` must be at least 1",
        )?;
        require(
            settings.letters.as_deref() != Some("")
                && settings
                    .mostly
                    .as_ref()
                    .is_none_or(|mostly| mostly.letters.as_deref() != Some("")),
            "letters",
            "`letters` is empty",
        )?;
        require(
            settings
                .count
                .is_none_or(|count| (20..=MOST_CASES).contains(&count)),
            "count",
            format!("`count` must be from 20 to {MOST_CASES}"),
        )
    }

    fn suits_answer(&self, function: &Signature, types: &Types) -> Result<(), BadSetting> {
        let (settings, name, parts) = (&self.settings, &function.name, function.answer_parts());
        require(
            function.takes_tower() || !parts.is_empty(),
            "",
            format!(
                "`{name}` returns nothing, changes no argument and prints nothing, so it has no answer to check"
            ),
        )?;
        let is_list = |kind: &Type| matches!(kind, Type::List(_) | Type::Array(..));
        require(
            settings.order.is_none_or(|order| order == Order::Same)
                || types.contains(&function.answer(), &is_list),
            "order",
            format!("`{name}` gives no list, so its answer has no order"),
        )?;
        let Some(tolerance) = settings.tolerance else {
            return Ok(());
        };
        require(
            types.contains(&function.answer(), &Type::is_float),
            "tolerance",
            format!("`{name}` gives no float, so its answer has no tolerance"),
        )?;
        require(
            (0.0..f64::INFINITY).contains(&tolerance),
            "tolerance",
            "`tolerance` must be a number that is 0 or more",
        )
    }

    fn suits_judge(
        &self,
        function: &Signature,
        judges: &Interface,
        language: &dyn Language,
    ) -> Result<(), BadSetting> {
        let file = language.files().judge;
        let Some(judge) = self.judge(function, judges) else {
            let why = format!("{file} has no public function of this name");
            return require(self.settings.judge.is_none(), "judge", why);
        };
        let answer = function.answer();
        let wanted = function
            .kinds()
            .chain([&answer, &answer])
            .map(Type::pointee);
        let count = judge.parameters.len();
        let fits = count > function.parameters.len()
            && judge.kinds().map(Type::pointee).eq(wanted.take(count));
        require(
            fits && !function.takes_tower(),
            "judge",
            format!(
                "`{}` in {file} must take the parameters of `{}`, none of them a tower, then the answer as a `&{}`, and then perhaps the solution's answer",
                judge.name,
                function.name,
                language.type_name(&answer)
            ),
        )
    }

    fn suits_a_solver(&self, function: &Signature) -> Result<(), BadSetting> {
        let Settings {
            disks,
            pegs,
            clockwise,
            ..
        } = &self.settings;
        let is_known = |Parameter { name, kind, .. }: &Parameter| match name.as_str() {
            "n" => matches!(kind, Type::Integer(_)),
            "from" | "to" | "spare" => kind.is_peg(),
            "spares" | "start" | "goal" => *kind == Type::peg().list(),
            _ => *kind == Type::Tower,
        };
        require(
            function.takes_tower() && function.parameters.iter().all(is_known),
            "kind",
            "a solver takes a `&mut Tower`, and any of `n`, `from`, `to`, `spare`, `spares`, `start` and `goal`",
        )?;
        let sizes = disks.as_ref().map(Sizes::all).unwrap_or_default();
        require(
            sizes.iter().max().is_some_and(|most| *most <= Sizes::MOST),
            "disks",
            format!(
                "a tower's check needs `disks`, from 0 to {}, such as \"0..=10\"",
                Sizes::MOST
            ),
        )?;
        require(
            pegs.as_ref()
                .is_none_or(|span| !span.within(3..=8).is_empty()),
            "pegs",
            "a board has 3 to 8 pegs",
        )?;
        let has_each = clockwise.len() == self.functions.len()
            && clockwise.iter().all(|steps| (1..=2).contains(steps));
        require(
            clockwise.is_empty() || has_each,
            "clockwise",
            "`clockwise` has a 1 or a 2 for each function",
        )
    }
}

/// The checks on positions and plans each call a function of one shape.
fn suits_its_kind(
    kind: CheckKind,
    function: &Signature,
    language: &dyn Language,
) -> Result<(), BadSetting> {
    let position = || Type::peg().list();
    let (parameters, returns) = match kind {
        CheckKind::Neighbours => (vec![position()], position().list()),
        CheckKind::Paths => (vec![position(); 2], position().list()),
        CheckKind::Plans => (
            vec![Type::London; 2],
            Type::Tuple(vec![Type::peg(); 2]).list(),
        ),
        _ => return Ok(()),
    };
    let names: Vec<String> = parameters
        .iter()
        .map(|kind| language.type_name(kind))
        .collect();
    require(
        function.kinds().eq(&parameters) && function.returns == returns,
        "kind",
        format!(
            "this kind of check is for a function from {} -> {}",
            names.join(", "),
            language.type_name(&returns)
        ),
    )
}
