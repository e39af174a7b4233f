# Everyday things that people ask about beside a test, with their words for each. Model-written.
# A question that names one is answered by the part of an article whose heading, or else whose text, names it too.
# Entries are regular expressions over lower-case text without apostrophes, and match their plurals.

# Food and drink.
alcohol: alcohol\w*, booz\w+, beer, lager, ale, pint, wine, prosecco, champagne, cider, spirits, gin, vodka, whiske?y, rum, brandy, sherry,
  guinness, stout, hangover, hungover, teetotal\w*, sober, dry january, stag (do|party|weekend), hen (do|party), bachelor party, nightcap, pub,
  night out, binge, heavy (night|weekend), (?<!energy )(?<!soft )(?<!fizzy )(?<!sugary )(?<!sweet )(?<!diet )(?<!sterol )(?<!yoghurt )(?<!or )(?<!and )drink(ing|er)?(?! (\w+ ){0,3}(water|tea|coffee|milk|juice|fluid|enough|more|anything|much before))
tea: tea, coffee, cuppa, caffeine, latte, espresso, decaf, energy drink
water: water, fluid, (de)?hydrat\w+, (not |dont )?drink(ing)? (more|enough), (hadnt|not) drunk
sugar: sugary, sweet(ener)?, sweet tooth, cake, biscuit, cookie, chocolate, honey, jam, marmalade, dessert, ice cream, fizzy, pop, soda, cola, coke, soft drink,
  fructose, (cut\w*|much|less|eat\w*|up|out|^do) sugar, sugars? in (my )?(tea|coffee)
starch: carb\w*, bread, toast, rice, pasta, potato(es)?, spud, chapati, roti, noodle, bagel, sourdough, starch\w*
oats: oat\w*, porridge, fibre, fiber, cereal, barley, muesli, weetabix
eggs: egg
shellfish: prawn, shrimp, shellfish, seafood
fish: fish, salmon, sardine, mackerel, tuna, kipper
meat: meat, steak, beef, lamb, pork, bacon, sausage, burger, black pudding, chicken, roast, (eat\w*|much|less|more|up|or) protein, protein shake
fried: takeaway, take ?out, fast food, junk, fried, chips, fries, crisps, pizza, pastry, pie, chippy, saturated fat, fatty food, keto\w*
fats: butter, marg(arine)?, ghee, lard, oil
dairy: cheese, cheddar, milk, cream, yogh?urt, dairy, paneer
sterols: sterol, stanol, benecol, yogh?urt drink
nuts: nut, almond, walnut, seed, avocado
greens: spinach, kale, broccoli, cabbage, greens, veg, vegetable, salad, tomato(es)?, beetroot, mushroom
beans: bean, lentil, chickpea, tofu, soya?, dal
fruit: fruit, banana, orange, apple, grape, mango, berr(y|ies), cherr(y|ies), juice, smoothie, vitamin c
iodine: iodine, seaweed, gluten
salt: salt(y|ing)?(?!s| (level|one|result|test|ok|alright))
vegetarian: vegetarian, vegan, veggie, plant.based, meat.free, (dont|not|no|never) (eat )?meat

# Habits and circumstances.
exercise: exercis\w+, gym, work ?out, working out, runner, (?<!school )run(ning)?(?!s? (in|high|low|down|out|late)), jog\w*, walk\w*, cycl(ing|ed), i cycle, bik(e|ing), bicycle, swim\w*, yoga, steps, sport\w*, weights,
  lifting, deadlift, training, marathon, cardio, crossfit, football, gardening, active, hik(e|ing)
weight: (?<!my )weight, overweight, (im|am|not|being) fat, slim, skinny, thin, belly, stone, crash diet, dieting, (los\w+|lost|gain\w*|put on) (\w+ ){0,3}(kg|kilo|lb|pound)
muscle: muscl\w+, muscular
smoking: smok\w+, vap(e|ing), cig\w*, fag, tobacco
sleep: sleep\w*, slept, night shift, shift work, on shifts, work(ing)? nights, jet lag
stress: stress\w*, nerves, nervous, anxiety, white coat, rush(ed|ing)
infection: (a|bad|stinking|recent|can|do) cold, infection, virus(es)?, flu, covid, bug, injur(y|ies), being (ill|unwell|poorly)
allergy: allerg\w+, hay ?fever, pollen, asthma, eczema, (a|new) (cat|dog|pet)
age: age(ing)?, aging, (get\w*|got|im|are) old(er)?, older people, im [6-9]\d, elderly
periods: period, menstrua\w+, time of the month
menopause: (peri)?menopaus\w+
family: famil(y|ies), genes, genetic\w*, hereditary, inherit\w*, parents, (brother|sister|mum|mom|mother|dad|father)s? (is (high|low|the same)|has|had), (eat|ate) (\w+ )?(healthy|healthily|well), healthy diet
season: winter, january, february, time of year, season\w*, indoors, work(ing)? nights, office job, cover up, (dark|darker) skin
sun: sun(shine|light|ny|bathe|bed)?(?! (vitamin|one)), outdoors, (go|get|time|mins|minutes|be|being) outside, window
donation: donat\w+, donor, (give|gave|given|giving) (blood|plasma)
ejaculation: ejaculat\w+, sex

# The test itself.
fasting: (to|i|you|didnt|not|hadnt|a) fast(?! (thyroid|heart|pulse|rise|drop|fall|change|rate|one)), fasted, fasting(?! (glucose|sugar|blood|one|number|plasma)), starve, empty stomach, skip\w* breakfast,
  (eat\w*|ate|eaten|had|meal|food|breakfast) (\w+ ){0,6}(before(hand)?|that morning|on the way), fry.up
time of day: time of (the )?(day|test), what time, (morning|afternoon) (test|appointment|sample), in the (morning|afternoon), first thing in, \d ?(am|pm), through the day
chance: one.off, fluke, blip, mistake, error, (lab|test|result|sample|it) (\w+ ){0,2}wrong, (lab|test|result|sample) be off, (mix|muck|mess)(ed)?.up, dodgy sample, false, throw it off
common: (is|are|how|it|they) (\w+ ){0,4}common(?! (cause|reason)), lots of people, many people, unusual, rare
waiting: why (\w+ ){0,3}(wait|long|months|weeks|sooner)
ruling out: rule (\w+ )?out, all clear, mean im healthy
who sets ranges: who (decides|sets), (different|other) (ranges|labs?), labs? (\w+ )?different
blood group: blood (group|type)

# What one test's number means.
percentage: percent(age)?
thyroid pace: slow, underactive, overactive, backwards, (fast|quick) (thyroid|or), working too
diabetes line: (line|threshold|cut.?off|number|level|point|call it|counts? as|close|near|far) (\w+ ){0,5}(pre.?)?diabet\w+, (pre.?)?diabet\w+ (line|threshold|cut.?off|range|level), is diabetic
ratio: (?<!creatinine )(?<!normalised )ratio
gilbert: gilbert\w*
fatty liver: fatty liver
