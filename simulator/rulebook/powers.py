"""Spells and special attacks, as data made of a few kinds of effect."""

from dataclasses import dataclass
from enum import IntEnum

from simulator.rulebook.dice import Dice, HitDice


class Effect(IntEnum):
    DAMAGE = 1
    HEAL = 2
    PROTECT = 3
    SLEEP = 4
    HOLD = 5
    PARALYSE = 6
    KILL = 7
    DRAIN = 8


class Save(IntEnum):
    """The columns of the table of saving throws."""

    POISON = 0
    WAND = 1
    STONE = 2
    BREATH = 3
    SPELL = 4


@dataclass(frozen=True)
class Power:
    """A spell, a breath, or what rides on a hit.

    HEAL goes to one ally within `range`. PROTECT goes to the caster and to allies within `radius`,
    for the rest of the fight. The others are aimed at a foe within `range`, and take everyone
    within `radius` of it (friends too), or else as many foes near it as `targets` allows. One that
    rides on a hit takes whoever was hit.
    """

    name: str
    effect: Effect
    range: int = 5
    radius: int = 0
    targets: Dice = Dice.flat(1)  # noqa: RUF009
    targets_by_hit_dice: tuple[tuple[HitDice, Dice], ...] = ()
    """In place of `targets`: the number taken, by the most hit dice that each band allows."""
    only_humanoids: bool = False
    only_living: bool = False
    spares: tuple[str, ...] = ()
    """Classes and monsters that it does not affect."""
    save: Save | None = None
    """A save halves DAMAGE, and wards off anything else."""
    save_bonus: int = 0
    hit_roll: bool = False
    """It needs an attack roll, as a missile whose long range is `range`."""

    dice: Dice = Dice.flat(0)  # noqa: RUF009
    """Damage done, hit points healed, or levels drained."""
    per_level: bool = False
    own_hit_points: bool = False
    """The damage is the user's own hit points."""

    attack: int = 0
    ac: int = 0
    """Added to AC, so less is better."""
    saves: int = 0
    ac_at_worst: int | None = None
    ac_at_worst_against_missiles: int | None = None

    innate: bool = False
    """Not a spell but a breath or the like, which can be used in melee."""


_ANY_PLUS = 10_000
_D6_PLUS_1 = Dice(1, 6, 1)

SPELLS: dict[str, Power] = {
    spell.name: spell
    for spell in (
        Power(
            "sleep",
            Effect.SLEEP,
            range=240,
            only_living=True,
            targets_by_hit_dice=(
                (HitDice(1, _ANY_PLUS), Dice(2, 8)),
                (HitDice(2, _ANY_PLUS), Dice(2, 6)),
                (HitDice(3, _ANY_PLUS), Dice(1, 6)),
                (HitDice(4, 1), Dice.flat(1)),
            ),
        ),
        Power("magic missile", Effect.DAMAGE, range=210, hit_roll=True, dice=_D6_PLUS_1),
        Power("shield", Effect.PROTECT, ac_at_worst=4, ac_at_worst_against_missiles=2),
        Power("protection from evil", Effect.PROTECT, ac=-1, saves=1),
        Power("protection from evil 10 ft", Effect.PROTECT, radius=10, ac=-1, saves=1),
        Power("bless", Effect.PROTECT, radius=60, attack=1),
        Power("cure light wounds", Effect.HEAL, dice=_D6_PLUS_1),
        Power(
            "hold person",
            Effect.HOLD,
            range=120,
            targets=Dice.flat(4),
            only_humanoids=True,
            save=Save.SPELL,
        ),
        Power(
            "fire ball",
            Effect.DAMAGE,
            range=240,
            radius=20,
            save=Save.SPELL,
            dice=Dice(1, 6),
            per_level=True,
        ),
    )
}

SPECIALS: dict[str, Power] = {
    special.name: special
    for special in (
        Power("poison", Effect.KILL, only_living=True, save=Save.POISON),
        Power("paralysis", Effect.PARALYSE, only_living=True, save=Save.WAND),
        Power("drain", Effect.DRAIN, only_living=True, dice=Dice.flat(1)),
        Power(
            "breath",
            Effect.DAMAGE,
            range=80,
            radius=15,
            save=Save.BREATH,
            own_hit_points=True,
            innate=True,
        ),
    )
}
BREATHS_A_DAY = 3

# The table of turning undead, weakest first. A first-level cleric starts at its left edge.
TURNED_AS = ("skeleton", "zombie", "ghoul", "wight", "wraith", "mummy", "spectre", "vampire")
