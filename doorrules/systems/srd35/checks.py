"""Aid Another, and taking 10 or 20."""

from dataclasses import dataclass, replace
from fractions import Fraction

from doorrules.engine import Chance
from doorrules.families.d20 import Attempt, Ram
from doorrules.systems.srd35 import numbers
from doorrules.systems.srd35.numbers import Size, Take

RAM_BONUS = {Ram.NONE: 0, Ram.ALONE: numbers.RAM, Ram.HELPED: numbers.RAM + numbers.RAM_HELPER}


@dataclass(frozen=True)
class AidedCheck(Attempt):
    """`aid` holds each helper's bonus. Helpers always roll, whatever the hero takes."""

    aid: tuple[int, ...] = ()
    take: Take = Take.ROLL

    @property
    def helpers(self) -> list[Attempt]:
        return [Attempt(bonus, numbers.AID_DC) for bonus in self.aid]

    @property
    def chance(self) -> Fraction:
        if self.aid:
            helps, rest = self.helpers[0].chance, replace(self, aid=self.aid[1:])
            return helps * rest.plus(numbers.AID).chance + (1 - helps) * rest.chance
        if self.take is Take.ROLL:
            return super().chance
        return Fraction(int(self.take) + self.bonus >= self.dc)

    @property
    def best_total(self) -> int:
        """On a 20, with every helper who can helping."""
        return super().best_total + sum(numbers.AID for helper in self.helpers if helper.chance)

    @property
    def rounds(self) -> int:
        return numbers.TAKING_20_TIMES if self.take is Take.TWENTY else 1

    def plus(self, more: int) -> "AidedCheck":
        return replace(self, bonus=self.bonus + more)

    def shoving(self, size: Size, crowbar: bool, ram: Ram) -> "AidedCheck":
        return self.plus(numbers.SIZE_BONUS[size] + numbers.CROWBAR * crowbar + RAM_BONUS[ram])

    def aided(self, chance: Chance) -> int:
        """The bonus once the helpers have rolled."""
        helped = sum(
            helper.passes(chance.aside(), f"Helper {place}")
            for place, helper in enumerate(self.helpers, 1)
        )
        if helped:
            chance.note(f"The help adds {helped * numbers.AID}.")
        return self.bonus + helped * numbers.AID

    def taken(self, chance: Chance, bonus: int) -> int:
        total = int(self.take) + bonus
        chance.note(f"Taking {self.take} makes {total}, against DC {self.dc}.")
        return total

    def passes(self, chance: Chance, label: str) -> bool:
        bonus = self.aided(chance)
        if self.take is Take.ROLL:
            return Attempt(bonus, self.dc).passes(chance, label)
        return self.taken(chance, bonus) >= self.dc

    def out_of_reach(self, instead: str) -> str:
        if self.take is not Take.TEN or self.best_total < self.dc:
            return super().out_of_reach(instead)
        best = self.best_total - int(Take.TWENTY) + int(Take.TEN)
        return f"Taking 10 makes {best} at best, short of DC {self.dc}. Roll instead, or take 20."
