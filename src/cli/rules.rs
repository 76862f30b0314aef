//! The flags that choose a ruleset.

use super::values::one_of;
use crate::battle::{Clash, Costs, FleetKind, Preset, Ruleset, Turns};
use crate::output::Failure;
use crate::text::tr;

#[derive(Clone, Debug, Default, clap::Args)]
pub struct RuleFlags {
    #[arg(long, global = true, value_name = "arcade|classic|grand|paper|salvo", help = tr!("help-rules"))]
    #[arg(value_parser = one_of(&Preset::ALL, Preset::id))]
    rules: Option<Preset>,
    #[arg(long, global = true, value_name = "classic|grand|paper", help = tr!("help-fleet"))]
    #[arg(value_parser = one_of(&FleetKind::ALL, FleetKind::id))]
    fleet: Option<FleetKind>,
    #[arg(long, global = true, value_name = "alternate|again|salvo", help = tr!("help-turns"))]
    #[arg(value_parser = one_of(&Turns::ALL, Turns::id))]
    turns: Option<Turns>,
    // Ships may not touch. `--touching` is the opposite.
    #[arg(long, global = true, help = tr!("help-apart"))]
    apart: bool,
    #[arg(long, global = true, help = tr!("help-touching"))]
    touching: bool,
    #[arg(long, global = true, help = tr!("help-weapons"))]
    weapons: bool,
    #[arg(long, global = true, help = tr!("help-no-weapons"))]
    no_weapons: bool,
    #[arg(long, global = true, value_name = "SECONDS", allow_negative_numbers = true, help = tr!("help-clock"))]
    #[arg(value_parser = seconds)]
    clock: Option<u16>,
}

impl RuleFlags {
    /// The rules of the preset, which is classic by default, with the changes that the other flags ask for.
    pub fn ruleset(&self) -> Result<Ruleset, Failure> {
        if self.apart && self.touching {
            return Err(conflict("--apart", "--touching"));
        }
        if self.weapons && self.no_weapons {
            return Err(conflict("--weapons", "--no-weapons"));
        }
        let preset = self.rules.unwrap_or(Preset::Classic);
        let base = preset.rules();
        let fleet = self.fleet.unwrap_or(base.fleet);
        let has_weapons = self.weapons || (base.weapons.is_some() && !self.no_weapons);
        let rules = Ruleset {
            fleet,
            turns: self.turns.unwrap_or(base.turns),
            apart: !self.touching && (self.apart || base.apart || fleet == FleetKind::Paper),
            weapons: has_weapons.then_some(Costs::CURRENT),
            clock: self.clock,
        };
        rules.checked().map_err(|clash| Failure::Usage(self.explain(clash, preset)))
    }

    /// Names the flags that clash. A rule whose own flag was not given came from the preset, so `--rules` is named.
    fn explain(&self, clash: Clash, preset: Preset) -> String {
        let preset_flag = format!("--rules {}", preset.id());
        let source = |is_given: bool, flag| if is_given { flag } else { preset_flag.as_str() };
        match clash {
            Clash::WeaponsInSalvo => {
                let salvo = source(self.turns.is_some(), "--turns salvo");
                tr!("usage-weapons-in-salvo", weapons = source(self.weapons, "--weapons"), salvo = salvo)
            }
            Clash::PaperTouching => tr!("usage-paper-touching", paper = source(self.fleet.is_some(), "--fleet paper")),
            Clash::OutOfRange => tr!("usage-needs-value", option = "--clock"),
        }
    }

    /// Fails if any of these flags was given. It is for a `command` that has no rules to choose.
    pub fn refuse_for(&self, command: &str) -> Result<(), Failure> {
        let flags = [
            (self.rules.is_some(), "--rules"),
            (self.fleet.is_some(), "--fleet"),
            (self.turns.is_some(), "--turns"),
            (self.apart, "--apart"),
            (self.touching, "--touching"),
            (self.weapons, "--weapons"),
            (self.no_weapons, "--no-weapons"),
            (self.clock.is_some(), "--clock"),
        ];
        match flags.into_iter().find(|&(is_given, _)| is_given) {
            Some((_, flag)) => Err(Failure::Usage(tr!("usage-rules-elsewhere", option = flag, command = command))),
            None => Ok(()),
        }
    }
}

fn conflict(option: &str, other: &str) -> Failure {
    Failure::Usage(tr!("usage-conflict", option = option, other = other))
}

fn seconds(text: &str) -> Result<u16, String> {
    let allowed = Ruleset::CLOCKS;
    match text.trim().trim_end_matches('s').trim_end().parse() {
        Ok(seconds) if allowed.contains(&seconds) => Ok(seconds),
        _ => Err(tr!("wanted-clock", least = *allowed.start(), most = *allowed.end())),
    }
}
