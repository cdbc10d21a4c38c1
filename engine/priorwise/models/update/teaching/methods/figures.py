"""The Bayes table and the tree of counts, which many workings start from."""

from collections.abc import Callable

from priorwise.core.errors import quoted
from priorwise.core.language import say, say_count
from priorwise.models.update.teaching.worked import WorkedUpdate
from priorwise.study.bayes_table import BayesTable
from priorwise.study.terms import Term, as_decimal, as_percent, whole
from priorwise.study.working import Cell, Step, Tree, Working, parts_of, working

_POPULATIONS = (100, 1000, 10_000, 100_000)


def chance_cell(worked: WorkedUpdate, key: str, label: str, formula: Term) -> Cell:
    return Cell(key, label, formula, worked.form, "probability")


def bayes_table(worked: WorkedUpdate) -> BayesTable:
    suppose = say("Suppose that each hypothesis in turn is true. What is then the chance of {seen}?", seen=worked.seen)
    if len(worked.draws) > 1:
        order = say(
            "Multiply the chances in order, with one fewer left after each draw."
            if worked.kept
            else "Multiply the chances in order."
        )
        suppose = f"{suppose} {order}"
    adding = say("Add the products. This is the overall chance of {seen}.", seen=worked.seen)
    return BayesTable(worked.names, worked.priors, worked.likelihoods, worked.form, (suppose, adding))


def credences_of(worked: WorkedUpdate) -> tuple[list[Term], Callable[..., Working]]:
    """The credences to weight by, and what makes a working of the steps that do. With no data it needs no table."""
    if not worked.draws or worked.bare:
        return worked.posteriors, working
    table = bayes_table(worked)
    return [cell.term for cell in table.posteriors], table.then


def count_tree(worked: WorkedUpdate) -> tuple[list[Step], Cell, Tree] | None:
    """The steps to the count of all who get the result, that count, and the tree.

    For one result of a two-way test in percentages, if some round population splits into whole numbers.
    """
    outcomes = worked.problem.labels
    if worked.form is not as_percent or (len(worked.priors), len(outcomes), len(worked.draws)) != (2, 2, 1):
        return None
    chances, seen = worked.draws[0], worked.problem.data[0]
    shares = [*worked.priors, *(prior * chance for prior, chance in zip(worked.priors, chances, strict=True))]
    size = next((n for n in _POPULATIONS if all(n % part.exact.denominator == 0 for part in shares)), None)
    if size is None:
        return None
    branches, hits, misses = [], [], []
    for place, name in enumerate(worked.names):
        branch = Cell(
            f"branch{place}", say("All {name} cases", name=quoted(name)), whole(size) * worked.priors[place], as_decimal
        )
        got, missed = (
            say("Both {name} and {outcome}", name=quoted(name), outcome=quoted(outcomes[each]))
            for each in (seen, 1 - seen)
        )
        hit = Cell(f"hit{place}", got, branch.term * chances[place], as_decimal)
        misses.append(Cell(f"miss{place}", missed, branch.term - hit.term, as_decimal))
        branches.append(branch)
        hits.append(hit)
    branches = parts_of(whole(size), branches)
    group = Cell("group", say("All {name} cases", name=worked.seen), hits[0].term + hits[1].term, as_decimal)
    first, second = map(quoted, worked.names)
    imagine = say_count(
        "Imagine {count} case, and split it between {first} and {second}.",
        "Imagine {count} cases, and split them between {first} and {second}.",
        size,
        first=first,
        second=second,
    )
    steps = [
        Step(imagine, branches),
        Step(say("In each branch, count the {seen} cases.", seen=worked.seen), hits),
        Step(say("The rest of each branch get the other result."), misses),
        Step(say("Gather the {seen} cases from both branches.", seen=worked.seen), [group]),
    ]
    leaves = [[hit, miss] for hit, miss in zip(hits, misses, strict=True)]
    tree = Tree(size, list(zip(branches, leaves, strict=True)), worked.names, (outcomes[seen], outcomes[1 - seen]))
    return steps, group, tree
