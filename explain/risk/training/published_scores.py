"""Two published scores to compare with. An item that a cohort lacks scores nothing."""

from collections.abc import Callable

import numpy as np

from explain.risk.domain.trees import Array

Column = Callable[[str], Array]


def ada_points(value: Column, *, asian: bool) -> Array:
    """The ADA and CDC risk test, after Bang and others, Ann Intern Med 2009;151:775.

    The points are those of cdc.gov/diabetes/widgets/risktest/how-your-test-is-scored.html. It asks whether high
    blood pressure was ever diagnosed; a high reading counts here too, since only NHANES has that history.
    """
    high_pressure = (value("hypertension") == 1) | (value("sbp") >= 140) | (value("dbp") >= 90)
    items = [
        *(value("age") >= age for age in (40, 50, 60)),
        *(value("bmi") >= bmi for bmi in (23 if asian else 25, 30, 40)),
    ]
    return np.sum(
        [*items, value("sex") == 1, value("family_history") == 1, high_pressure, value("exercise") == 0],
        axis=0,
    )


def framingham_points(value: Column) -> Array:
    """The simple clinical score of Wilson and others, Arch Intern Med 2007;167:1068.

    The points are those of framinghamheartstudy.org/risk-functions/diabetes. It asks about parents; any family
    history counts here.
    """
    low_hdl = value("hdl") < np.where(value("sex") == 1, 1.03, 1.29)
    high_pressure = (value("hypertension") == 1) | (value("sbp") > 130) | (value("dbp") > 85)
    weight = 2 * (value("bmi") >= 25) + 3 * (value("bmi") >= 30)
    lipids = 5 * low_hdl + 3 * (value("tg") >= 1.7)
    return (
        10 * (value("fbg") >= 5.55) + weight + lipids + 3 * (value("family_history") == 1) + 2 * high_pressure
    )
