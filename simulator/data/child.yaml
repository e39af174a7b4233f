# Model-written. No clinician has reviewed it. What a parent says, and what is found, for a healthy child of 2 to 10.
empathy: Thank you. It's hard seeing {him} like this.
name: This is {name}.
age: "{He}'s {age}."
gender: "{He}'s {sex}."
how_are_you: "{He}'s not well, and I'm worried about {him}."
other_symptoms: I haven't noticed anything else, but do ask.
expectations: I'd like to know what's wrong, and to get {him} better.
impact: "{He} hasn't been up to {his} usual things."
seen_anyone: No, you're the first to see {him} about it.
previous_episodes: No, {he}'s never had anything like this.
tried: No, I haven't given {him} anything.
injury: No, {he} hasn't been hurt.
migration: No, {he} hasn't told me of a pain that has moved.
radiation: No, {he} hasn't told me of a pain that spreads.
pleuritic: No, breathing in doesn't seem to hurt {him}.
exertional: No, running about doesn't bring on any pain.
antacids: I haven't given {him} any indigestion medicine.
tender_to_touch: "{He} hasn't flinched when I've touched {him}."
any_pain: "{He} hasn't complained of any pain."
fever: No, {he} hasn't had a fever.
chills: No, {he} hasn't been shivering.
night_sweats: No, {he} doesn't wake up drenched.
sweating: No, {he} hasn't been sweaty.
fatigue: "{He} has as much energy as ever."
weight_change: "{He} hasn't lost weight, and {he}'s growing well."
weight_height: "{He}'s about average for {his} age."
appetite: "{He}'s eating as usual."
fluid_intake: "{He}'s drinking as much as usual."
thirst: No, {he}'s no thirstier than usual.
sleep: "{He} sleeps well."
snoring: No, {he} doesn't snore.
lumps: No, I haven't felt any lumps or swollen glands on {him}.
body_aches: No, {he} hasn't complained of aching.
recent_illness: No, {he}'d been well until this.
heat_intolerance: No, {he} doesn't mind heat or cold more than other children.
bleeding: No, {he} doesn't bleed or bruise easily.
cough: No, {he} hasn't had a cough.
sputum: No, {he} isn't bringing up any phlegm.
haemoptysis: No, {he} hasn't coughed up blood.
breathless: No, {he} isn't short of breath.
orthopnoea: No, {he} has no trouble breathing when {he} lies flat.
night_breathless: No, {he} doesn't wake up short of breath.
wheeze: No, {he} hasn't been wheezy.
chest_pain: No, {he} hasn't complained of {his} chest.
palpitations: No, {he} hasn't complained of {his} heart racing.
ankle_swelling: No, {his} legs and feet aren't swollen.
calf_pain: No, {his} calves aren't sore or swollen.
claudication: No, walking doesn't make {his} legs hurt.
cyanosis: No, {he} hasn't gone blue.
fainting: No, {he} hasn't passed out.
head_strike: No, {he} hasn't hit {his} head.
dizziness: No, {he} hasn't seemed dizzy.
abdominal_pain: No, {he} hasn't complained of tummy ache.
nausea: No, {he} hasn't said that {he} feels sick.
vomiting: No, {he} hasn't been sick.
haematemesis: No, {he} hasn't vomited any blood.
bowel_habit: "{His} poos are the same as usual."
diarrhoea: No, {he} hasn't had diarrhoea.
constipation: No, {he} isn't constipated.
flatus: Yes, {he}'s passing wind as normal.
rectal_bleeding: No, there's no blood in {his} poo.
melaena: No, {his} poo is the normal colour.
bloating: No, {his} tummy isn't swollen.
heartburn: No, {he} doesn't complain of burning after food.
swallowing: No, {he} has no trouble swallowing.
jaundice: No, {he} hasn't turned yellow.
last_meal: "{He} last had something a few hours ago."
suspect_food: No, {he}'s eaten nothing different from usual.
hernia: No, I haven't seen any bulges on {him}.
urinary: No, {he} has no trouble weeing.
dysuria: No, it doesn't seem to hurt when {he} wees.
frequency: No, {he} isn't weeing more often than usual.
haematuria: No, I haven't seen blood in {his} wee.
urine_output: "{He}'s weeing about the usual amount."
nocturia: No, {he} doesn't usually get up to wee.
incontinence: No, {he} hasn't started having accidents.
stream: "{He} wees with a normal flow."
flank_pain: No, {he} hasn't complained of {his} sides.
testicular_pain: No, {he} has no pain or swelling down there.
discharge: No, {he} has no discharge or sores down there.
periods: That doesn't apply to {him}.
pregnancy: No, {he}'s only a child.
headache: No, {he} hasn't complained of {his} head.
vision: No, I haven't noticed any change in {his} sight.
eyes: No, {his} eyes aren't red or sticky.
light_sensitivity: No, light doesn't bother {him}.
hearing: No, {his} hearing hasn't changed.
earache: No, {his} ears don't seem to bother {him}.
runny_nose: No, {his} nose is clear.
sinus_pain: No, {he} hasn't complained of {his} face.
nosebleeds: No, {he} hasn't had nosebleeds.
smell_taste: No, {he} hasn't said that things smell or taste different.
sore_throat: No, {he} hasn't complained of {his} throat.
voice: No, {his} voice is the same.
mouth: No, there's nothing wrong with {his} mouth or teeth.
neck_stiffness: No, {he}'s moving {his} neck normally.
weakness: No, {he}'s using {his} arms and legs normally.
tingling: No, {he} hasn't complained of numbness or tingling.
speech: No, {his} speech hasn't changed.
confusion: No, {he} hasn't been muddled or hard to wake.
memory: I've no worries about {his} memory.
seizures: No, {he}'s never had a fit.
tremor: No, {his} hands don't shake.
balance: "{He}'s steady on {his} feet."
mood: "{He}'s normally a happy child."
worry: No, {he} isn't an anxious child.
panic: No, {he} doesn't get sudden frights.
self_harm: No, {he}'s never said or done anything like that.
hallucinations: No, {he} doesn't see or hear things that aren't there.
rash: No, I haven't seen a rash on {him}.
itch: No, {he} hasn't been scratching.
pallor: No, {he} hasn't looked pale.
hair_nails: No, {his} hair and nails are the same.
bites: No, {he} hasn't been bitten by anything.
joint_pain: No, {his} joints aren't sore or swollen.
back_pain: No, {he} hasn't complained of {his} back.
arm_pain: No, {he} hasn't complained of {his} arms or jaw.
past_history: "{He} has no medical conditions, and is usually well."
operations: No, {he}'s never had an operation.
recent_surgery: No, {he} hasn't had an operation lately.
admissions: No, {he}'s never had to stay in hospital.
anaesthetic: No, {he}'s never had a problem with an anaesthetic.
hypertension: No, nobody has said that {his} blood pressure is high.
diabetes: No, {he} doesn't have diabetes.
cholesterol: "{He}'s never had {his} cholesterol checked."
heart_history: No, {he}'s never had heart trouble.
rhythm_history: No, nobody has found a murmur or anything wrong with {his} heartbeat.
asthma: No, {he} doesn't have asthma.
lung_history: No, {he} has no lung condition.
chest_infections: No, {he}'s never had a chest infection.
tuberculosis: No, {he} hasn't been near TB that I know of.
clot_history: No, {he}'s never had a blood clot.
stroke: No, {he}'s never had a stroke.
cancer: No, {he}'s never had cancer.
kidney_history: No, {he}'s never had kidney or water trouble.
stone_history: No, {he}'s never had a kidney stone.
liver_history: No, {he}'s never had liver trouble.
gut_history: No, {he} has no bowel disease.
thyroid: No, {he} has no thyroid trouble.
anaemia: No, {he}'s never been anaemic that I know of.
immune: No, there's nothing wrong with {his} immune system.
connective_tissue: No, {he} has nothing like that.
arthritis: No, {he} has no joint trouble, and has never broken a bone.
eczema: No, {he} doesn't have eczema or hay fever.
mental_history: No, we've never needed help with {his} mood or behaviour.
childhood: "{He} was born on time with no problems, and has been healthy since."
vaccines: Yes, {he}'s had all the jabs for {his} age.
covid: No, {he} hasn't had COVID lately, or been tested.
family_doctor: Yes, {he}'s registered with our family doctor.
screening: "{His} heel-prick test and baby checks were all normal."
previous_tests: No, {he} hasn't had any scans or blood tests lately.
medicines: "{He} doesn't take any regular medicines."
medicine_changes: No, {he} hasn't been prescribed anything new.
supplements: No, {he} doesn't take supplements or herbal remedies.
anti_inflammatories: No, {he} doesn't have ibuprofen regularly.
blood_thinners: No, {he} doesn't take blood thinners.
inhalers: No, {he} doesn't use an inhaler.
recent_antibiotics: No, {he} hasn't had antibiotics lately.
steroid_use: No, {he} hasn't had steroids.
hormones: No, {he} doesn't take any hormones.
allergies: No, {he} has no allergies that I know of.
siblings: "{He} has one older sister, and she's well."
grandparents: "{His} grandparents are all fairly well."
smoking: No, {he}'s only a child, and none of us smokes.
vaping: No, nobody at home vapes.
passive_smoke: No, nobody smokes at home.
alcohol: No, {he}'s only a child.
drugs: No, and {he} can't have got hold of any drugs.
cannabis: No, there's no cannabis in our house.
injecting: No, {he}'s only a child.
caffeine: "{He} doesn't have coffee or energy drinks."
diet: "{He} normally eats what we eat, mostly home cooking."
exercise: "{He}'s normally running about all day."
occupation: "{He}'s too young to work. {He} spends weekdays with {his} class, and is getting on well."
work_exposure: No, {he} isn't around dust, fumes or chemicals.
travel: No, {he} hasn't been away anywhere.
immobility: No, {he} hasn't been on a long journey or been laid up.
sick_contacts: No, nobody around {him} has been ill.
crowds: No, {he}'s been nowhere outside {his} usual routine.
household: "{He} lives with me, my partner and {his} sister."
housing: We live in a small house, here in town.
children: I have two children, {him} and {his} older sister.
support: Yes, we have family who help out.
independence: "{He} needs only the usual help for {his} age."
safety: Yes, {he}'s safe at home, and we've never had a social worker.
stress: No, nothing has upset {him} lately.
money: We get by.
hobbies: "{He} likes drawing, cartoons and the park."
driving: I brought {him} in the car.
faith: We have no beliefs that affect {his} care.
sexual_activity: No, {he}'s only a child.
sexual_infections: No, {he}'s never had anything like that.
wishes: I'd want you to do whatever {he} needs.
appearance: Alert, a good colour, and interested in the room.
hydration: Moist tongue, warm hands and feet, refill under 2 seconds.
jvp: The neck veins are not distended.
expiratory_time: The child cannot manage a reliable forced breath. Expiration is not prolonged.
groins: With the parent present, no hernia, swelling or tenderness.
rectal: Not done. It is rarely justified in a child, and is left to a senior clinician.
neurology: Normal tone and reflexes. Moves all four limbs well. The pupils are equal and react.
mental_state: Alert, knows the parent, and responds as expected for age.
ecg: Sinus rhythm. PR 120 ms, QRS 70 ms. Normal for age.
glucose: 4.9 mmol/L.
spirometry: The child cannot give a reliable blow.
pregnancy_test: Not done in a child of this age.
blood_count: Hb 122 g/L, white cells 8.6 ×10⁹/L (5–15), platelets 290 ×10⁹/L.
electrolytes: Na 139, K 4.2, urea 3.8 mmol/L. Creatinine 34 µmol/L.
liver_tests: Bilirubin 7 µmol/L, ALT 18 U/L, ALP 210 U/L (normal for age).
