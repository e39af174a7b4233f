import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clinicassist.language.quantities import find_quantities

CASES = """
My 5 week old has a temp of 38.2 | age=0.096 temperature=38.2
28 F, cough 2/7 | age=28 duration=2
Male, 61. | age=61
I'm 58 and worried | age=58
I’m 34F, no real problems | age=34
a 65-year-old man with a 3-day history of cough | age=65 duration=3
45yo, 72 y/o | age=45 age=72
my daughter is eighteen months | age=1.5
My son is two and a half | age=2.5
Dad (78) fell | age=78
a woman in her 70s | age=75
my father died at 55 |
he died aged 55 |
asthma since I was 12 years old |
I had it in my 20s |
I'm 100% sure |
is hdl the one you want high |
my potassium one came back |
glucose is one of them |
INR was one | inr=1
I'm 5 minutes away |
a 3 day old cut | duration=3
for a week | duration=7
a week | duration=7
since yesterday | duration=1
yesterday | duration=1
an hour ago | duration=0.042
half an hour ago | duration=0.021
couple of months | duration=60.9
a few days | duration=3
since this morning | duration=0.25
for the past week | duration=7
cough x3 days | duration=3
for 3-4 days | duration=4
twenty-four hours | duration=1
3 weeks, not 3 days | duration=21
not 3 days but 3 weeks | duration=21
3 days, sorry I mean 3 weeks | duration=21
I have not slept for 3 days | duration=3
twice a day, every 4 hours, 20 cigarettes a day |
it hurts 24/7 |
seen on 2/7 and 3/12/2024 |
about 7/10, was eight out of ten | severity=7 severity=8
7-8/10 | severity=8
the pain is a 9. | severity=9
pain 2 days | duration=2
I'm 32 weeks pregnant | gestation=32
I'm 32 weeks and bleeding | gestation=32
G2P1 at 34+3 weeks | gestation=34.43
29F 32/40 | age=29 gestation=32
I'm 2 weeks postpartum | duration=14
fever of 101.5 | temperature=38.61
102F since last night | temperature=38.89 duration=0.5
temp 38,5 | temperature=38.5
a 39.5 fever | temperature=39.5
fever for 3 days, up to 39.5 | duration=3 temperature=39.5
fever and I'm 38 | age=38
it was 40 degrees outside |
egfr down, is that two problems |
Oxygen thing on my finger reads 83 | oxygen_saturation=83
It was 35 degrees in Spain and I got a bit burnt |
We had 40 degrees on holiday, now I have a rash |
it's 39 degrees in the office and my ankles are puffy |
back from holiday and he's 39 degrees | temperature=39
back from holiday with a fever, 40 degrees | temperature=40
she is cold and sleepy, the ear one says 34 degrees | temperature=34
only 35 degrees | temperature=35
off his food and 39 degrees since this morning | temperature=39 duration=0.25
BP 196/112, HR 78 | systolic_bp=196 diastolic_bp=112 heart_rate=78
Temp 98.5F, SpO2 97%, RR 18 | temperature=36.94 oxygen_saturation=97 respiratory_rate=18
T 38.5 HR 110 BP90/60 | temperature=38.5 heart_rate=110 systolic_bp=90 diastolic_bp=60
it was 180 over 110 | systolic_bp=180 diastolic_bp=110
Advair 250/50, vision 20/200 |
I checked my oxygen and it's 88 | oxygen_saturation=88
on oxygen 2 L, 91% on room air | oxygen_saturation=91
racing at 150 bpm | heart_rate=150
5'10", 180 lbs, BMI 25.8 | height=177.8 weight=81.65 bmi=25.8
I weigh 11 stone 4 | weight=71.67
lost 12 pounds | weight_change=-5.44
lifting 40 kg, a 3 cm lump |
my sugar is 45 | glucose=2.5
blood sugar was 3.1 | glucose=3.1
my sugar is 25 | glucose_unit_unclear=25
Glucose: 450 mg/dL (70-100) | glucose=25
HbA1c 48 | hba1c=6.54
HbA1c 39% | hba1c_unit_unclear=39
Platelets: 128 x10^3/uL, WBC 12,400/mm3, Hb 98 g/L | platelets=128 wbc=12.4 hemoglobin=9.8
Na 128, K 6.8, creatinine 177 µmol/L | sodium=128 potassium=6.8 creatinine=2
Vitamin B12: 520 pg/mL | vitamin_b12=520
potassium 10 mEq daily, iron 65 mg, vitamin K 5 |
urine sodium 120 |
eGFR 45 | egfr=45
EGFR 19 deletion, EGFR 21 |
EGFR 45 mL/min/1.73m2 | egfr=45
"""


@pytest.mark.parametrize("case", CASES.strip().splitlines())
def test_reads_quantities_as_people_type_them(case):
    text, _, wanted = case.partition(" |")
    expected = [pair.split("=") for pair in wanted.split()]
    assert [(found.name, found.value) for found in find_quantities(text)] == [
        (name, pytest.approx(float(value), rel=0.01)) for name, value in expected
    ]


def test_a_bound_keeps_its_comparator():
    [troponin] = find_quantities("Troponin <0.01 ng/mL")
    assert (troponin.value, troponin.unit, troponin.comparator) == (10, "ng/L", "<")


@pytest.mark.parametrize(
    ("text", "expecting", "value"),
    [("7", "severity", 7), ("eighteen months", "age", 1.5), ("42", "age", 42), ("104", "temperature", 40)],
)
def test_a_bare_answer_is_read_as_what_was_asked(text, expecting, value):
    assert [(found.name, found.value) for found in find_quantities(text, expecting=expecting)] == [
        (expecting, value)
    ]


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(
    st.lists(st.sampled_from([*CASES.split(), *" ,./-İ\n(٣", "9" * 400]), max_size=12),
    st.sampled_from(["", " "]),
)
def test_every_quote_is_its_span(words, gap):
    text = gap.join(words)
    for found in find_quantities(text):
        assert found.quote == text[found.start : found.end] != ""
