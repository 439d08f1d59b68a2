# Habits, contacts, travel and other exposures.
# Background rates are model-estimated. A follow-up's rate is given its parent.
findings:
  smoker:
    {label: Smoker, question: "Does the patient smoke?", kind: history, background: 0.2,
     min_age: 10, lasting: true,
     synonyms: [smokes, smoking, cigarettes, tobacco use, pack-years, pack a day, current smoker,
       tobacco, smoke cigarettes, I smoke, packs daily, hookah, waterpipe, nicotine]}
  ex_smoker:
    {label: Former smoker, question: "Did the patient smoke in the past?", kind: history,
     background: 0.15, min_age: 16, lasting: true,
     synonyms: [ex-smoker, quit smoking, stopped smoking, used to smoke, gave up cigarettes,
       gave up tobacco, stopped cigarettes, stopped tobacco]}
  passive_smoking:
    {label: Passive smoking, question: "Does anyone smoke in the home?", kind: history,
     background: 0.1, lasting: true,
     synonyms: [second-hand smoke, secondhand smoke, parents smoke,
       exposure to smoking, exposure to smoke at home]}
  chews_tobacco:
    {label: Chews tobacco or betel, question: "Is tobacco or betel nut chewed?", kind: history,
     background: 0.01, min_age: 10, lasting: true,
     synonyms: [chewing tobacco, betel nut, smokeless tobacco]}
  heavy_alcohol:
    {label: Heavy drinking, question: "Does the patient drink heavily?", kind: history,
     background: 0.07, min_age: 12, lasting: true,
     synonyms: [alcoholic, alcoholism, alcohol abuse, alcohol misuse, heavy drinker,
       drinks heavily, alcohol dependence, excess alcohol, alcohol use disorder, drinks daily,
       chronic alcohol use, high alcohol intake, heavy alcohol use, drinks a lot of alcohol,
       alcohol every day, bottle of wine a day, large amounts of alcohol, beers a day,
       beer per day, beers daily, vodka daily, whisky daily, wine daily, bottle of vodka,
       bottle of whisky, alcohol daily, drinks every night, long history of alcohol, six-pack,
       alcohol for years, pint of whiskey, whiskey a day, bottles of beer, vodka a day,
       drinks spirits every day, drinks spirits nightly, drinks whisky every day,
       drinks whisky nightly, drinks vodka nightly, drinks gin every day, drinks gin nightly,
       drinks rum every day, drinks rum nightly, drinks wine every day, drinks wine nightly,
       drinks liquor nightly, bottle of spirits, bottle of gin, bottle of rum, bottle of liquor,
       bottle of brandy, bottle of whiskey, pint of spirits, pint of liquor, litre of spirits,
       litre of liquor, litre of whiskey, fifth of spirits, fifth of liquor, fifth of whiskey,
       cans of beer, cans of lager, cans of cider, pints of beer, pints of lager, pints of cider,
       beers per night, glasses of wine per day, glasses of wine per night, chronic alcohol,
       chronic drinking, chronic drinker, heavy alcohol, excessive drinker, habitual alcohol,
       habitual drinking, habitual drinker, binge drinker, alcohol-related, problem drinker,
       ethanol abuse, daily drinker]}
  recent_alcohol:
    {label: Recent bout of drinking, question: "Was a lot of alcohol drunk in the last day or two?",
     kind: history, background: 0.03, min_age: 10,
     synonyms: [binge drinking, alcohol binge, drunk, intoxicated, smells of alcohol,
       night of drinking, after drinking alcohol, triggered by alcohol, beer last night,
       drinking last night, weekend of drinking, after a binge, after drinking heavily,
       after several beers, after a night out, after a drinking party, drank several beers,
       hangover, bender, triggered by wine, triggered by beer]}
  stopped_alcohol:
    {label: Recently stopped drinking, question: "Has heavy drinking stopped in the last few days?",
     kind: history, background: 0.003, min_age: 12,
     synonyms: [last drink was, alcohol withdrawal, cut down on alcohol, stopped drinking abruptly,
       quit alcohol abruptly, quit alcohol recently, ceased drinking abruptly,
       ceased drinking recently, abstained from alcohol]}
  drug_use:
    {label: Recreational drug use, question: "Are recreational drugs used?", kind: history,
     background: 0.05, min_age: 10, lasting: true,
     synonyms: [illicit drugs, drug abuse, substance abuse, street drugs, substance misuse,
       recreational drugs, drug addict, drug user, drug dependence, illegal drugs, substance use]}
  injects_drugs:
    {label: Injects drugs, question: "Are drugs injected?", kind: history, parent: drug_use,
     background: 0.15, min_age: 10, lasting: true,
     synonyms: [IV drug use, intravenous drug use, IVDU, injection drug use, track marks,
       shares needles, intravenous heroin, injects heroin, uses needles, shoots drugs, needle marks, PWID]}
  stimulant_use:
    {label: Cocaine or other stimulants, question: "Is cocaine or another stimulant used?",
     kind: history, parent: drug_use, background: 0.25, min_age: 10, lasting: true,
     synonyms: [cocaine, amphetamines, methamphetamine, ecstasy, MDMA, meth]}
  cannabis_use:
    {label: Cannabis, question: "Is cannabis used?", kind: history, parent: drug_use,
     background: 0.6, min_age: 10, lasting: true,
     synonyms: [marijuana, smokes weed, THC]}
  stopped_drugs:
    {label: Recently stopped opioids or sedatives,
     question: "Has an opioid or sedative been stopped in the last few days?", kind: history,
     background: 0.002,
     synonyms: [drug withdrawal, going cold turkey, last used heroin]}
  high_caffeine:
    {label: A lot of caffeine, question: "Is a lot of coffee or energy drink taken?", kind: history,
     background: 0.06, min_age: 10, lasting: true,
     synonyms: [energy drinks, excess caffeine, lots of coffee, cups of coffee, drinks coffee,
       much coffee, excessive coffee, cans of cola, espresso]}
  poor_diet:
    {label: Poor or restricted diet, question: "Is the diet poor or restricted?", kind: history,
     background: 0.05, lasting: true,
     synonyms: [poor diet, poor nutrition, tea and toast diet, picky eater, low-fibre diet,
       low-fiber diet, little fibre, fast food, junk food, no fruit or vegetables, unhealthy diet,
       unbalanced diet, inadequate diet, limited diet, lives on milk, lives on toast, lives on tea,
       lives on junk, lives on pasta, lives on snacks, rarely eats fruit, rarely eats vegetables,
       processed food, malnutrition, fussy eater, little vegetables, few vegetables]}
  vegan_diet:
    {label: Vegan or vegetarian diet, question: "Is the diet vegan or vegetarian?", kind: history,
     background: 0.03, lasting: true,
     synonyms: [vegan, vegetarian, eats no meat, eats no animal products, avoids meat,
       avoids animal products, plant-based]}
  missed_meals:
    {label: Missed meals, question: "Have meals been missed?", kind: history, background: 0.025,
     synonyms: [skipped meals, skipped breakfast, had not eaten, prolonged fasting,
       without breakfast, after fasting, while fasting, Ramadan, missed lunch, missed breakfast,
       skipped lunch, skipped dinner, forgot to eat, delayed meal, did not have breakfast]}
  homeless:
    {label: Homeless or in crowded housing,
     question: "Is the patient homeless or in crowded housing?", kind: history, background: 0.025,
     lasting: true,
     synonyms: [homeless, homeless shelter, prison, incarcerated, dormitory, barracks, overcrowding,
       refugee camp, crowded flat, crowded conditions, hostel, jail, college dorm, slum,
       sleeps rough]}
  sick_contact:
    {label: Contact with someone ill, question: "Has anyone close by had a similar illness?",
     kind: history, background: 0.1,
     synonyms: [sick contacts, ill contacts, similar symptoms at home, others are ill, outbreak,
       going round at school, family members have similar symptoms, family has similar symptoms,
       family is ill, family is sick, roommate has similar symptoms, colleague has similar symptoms,
       classmates have similar symptoms, contact with a sick person, others have the same,
       sick coworkers, sick classmates, other children are ill, contact with an infected person,
       exposure to an infected person, others at school, others at home, coworkers are sick,
       family members are also itchy, others who ate the same food are ill, pupils at school,
       pupils at class, pupils at daycare, pupils at nursery, children at daycare,
       children at nursery, students at school, students at class, students at daycare,
       students at nursery, kids at daycare, kids at nursery, people at daycare, people at nursery,
       classmates had the same, classmates are ill, schoolmates had the same, schoolmates are ill,
       coworkers had the same, coworkers are ill, playmates had the same, playmates are ill,
       housemates had the same, housemates are ill, guests with similar illness,
       toddler with similar illness, wife is also scratching, husband is also scratching,
       partner is also scratching, girlfriend has similar symptoms too, girlfriend is also ill,
       girlfriend is also scratching, boyfriend has similar symptoms too, boyfriend is also ill,
       boyfriend is also scratching, roommate is also ill, roommate is also scratching,
       friend started scratching, sibling is scratching, brother is scratching,
       sister is scratching, household contact, epidemic, others in her class, others became ill,
       boyfriend itches too, roommate itches too, other cases in the nursery,
       siblings are sick, everyone at home is sick, residents at home are sick]}
  covid_contact:
    {label: Contact with COVID-19,
     question: "Has there been close contact with someone who has COVID-19?", kind: history,
     background: 0.03,
     synonyms: [COVID contact, exposed to COVID, COVID exposure, contact with coronavirus,
       wife has COVID, husband has COVID, colleague has COVID, roommate has COVID,
       confirmed case of COVID, exposure to SARS-CoV-2]}
  tuberculosis_contact:
    {label: Contact with tuberculosis, question: "Has there been close contact with tuberculosis?",
     kind: history, background: 0.004,
     synonyms: [TB contact, TB exposure, exposed to tuberculosis, father has TB,
       father has tuberculosis, family has TB, family has tuberculosis, roommate has TB,
       roommate has tuberculosis, cellmate has TB, cellmate has tuberculosis, friend has TB,
       friend has tuberculosis, wife has TB, wife has tuberculosis, husband has TB,
       husband has tuberculosis, contact with a chronic cough]}
  attends_nursery:
    {label: Attends nursery, question: "Does the child go to a nursery?", kind: history,
     background: 0.35, max_age: 7,
     synonyms: [daycare, day care, preschool, creche, kindergarten]}
  recent_travel:
    {label: Recent travel, question: "Has there been travel abroad in the last few months?",
     kind: history, background: 0.04,
     synonyms: [travelled abroad, traveled abroad, foreign travel, recent trip, overseas travel,
       backpacking, came back from a trip, visited Mexico, recent immigrant, emigrated from,
       immigrated from, returned from abroad, returned from a trip, recently emigrated,
       returned from visiting, returned from overseas, international travel, trip to Africa,
       trip to Asia, trip to Mexico, abroad, refugee, immigrant, pilgrimage, Hajj]}
  high_risk_travel:
    {label: Travel to an outbreak area,
     question: "Has there been travel in the last 14 days to an area with an outbreak?",
     kind: history, background: 0.015,
     synonyms: [high-risk travel, travel to a high-risk area, travel to a COVID hotspot]}
  tropical_exposure:
    {label: Time in the tropics,
     question: "Has the patient recently been in, or lived in, a tropical region?", kind: history,
     background: 0.02,
     synonyms: [tropical travel, malaria area, endemic area, sub-Saharan Africa, West Africa,
       Southeast Asia, South Asia, South America, Central America, trip to India, Africa, India,
       Pakistan, Bangladesh, Nigeria, Kenya, Ghana, Uganda, Tanzania, Sudan, Ethiopia, Congo,
       Thailand, Vietnam, Cambodia, Indonesia, Philippines, Brazil, Peru, Colombia, Haiti,
       Caribbean, Mexico, Egypt, Yemen, safari, Amazon, tropics, Nepal, Sri Lanka, Malaysia,
       Myanmar, Afghanistan, Somalia, Senegal, Cameroon, Mali, Malawi, Mozambique, Zambia, Zimbabwe,
       Sierra Leone, Ivory Coast, Gambia, Angola, Rwanda, Madagascar, Guatemala, Honduras,
       Nicaragua, El Salvador, Costa Rica, Ecuador, Bolivia, Venezuela, Dominican Republic,
       Puerto Rico, Jamaica, Papua, Bali, Latin America, rainforest, jungle, developing country]}
  long_journey:
    {label: Long journey, question: "Was there a journey of over four hours in the last month?",
     kind: history, background: 0.02,
     synonyms: [long-haul flight, long flight, long car ride, long drive, transatlantic flight,
       hour flight, plane trip, long bus ride, flew from, long-distance travel, overseas flight,
       overseas journey, intercontinental flight, intercontinental travel, intercontinental journey,
       prolonged flight, prolonged travel, prolonged journey, overnight train journey,
       overnight coach journey, overnight road journey, hours on a plane]}
  immobility:
    {label: Immobility, question: "Has the patient been bedbound or in a cast lately?",
     kind: history, background: 0.025,
     synonyms: [bedbound, bedridden, immobile, immobilised, immobilization, bed rest, plaster cast,
       wheelchair-bound, confined to bed, leg in a cast, in plaster, in a cast, confined to a chair,
       unable to mobilise, leg brace, leg splint, on crutches]}
  recent_surgery:
    {label: Recent surgery, question: "Was there an operation in the last six weeks?",
     kind: history, background: 0.02,
     synonyms: [postoperative, post-op, recent operation, after surgery, recent procedure,
       underwent surgery, after a hip replacement, after a knee replacement,
       days after a hysterectomy, days after an appendectomy, days after a caesarean,
       week after a hysterectomy, week after an appendectomy, week after a caesarean,
       since the operation, since the surgery, postsurgical, recently underwent,
       recent hip replacement, recent knee replacement, recent arthroscopy, recent laparotomy,
       recent hysterectomy, recent thyroidectomy, recent cholecystectomy,
       intra-articular injection]}
  recent_hospital_stay:
    {label: Recent hospital stay, question: "Was there a hospital stay in the last three months?",
     kind: history, background: 0.04,
     synonyms: [recently hospitalised, recently hospitalized, recent admission,
       recently discharged]}
  recent_dental_work:
    {label: Recent dental work, question: "Was there dental work in the last few weeks?",
     kind: history, background: 0.01,
     synonyms: [tooth extraction, dental procedure, root canal, dental extraction, dental cleaning,
       dental work, dental surgery, dental treatment, dental implant, tooth pulled, tooth removed]}
  recent_spinal_procedure:
    {label: Recent spinal procedure, question: "Was there a recent lumbar puncture or epidural?",
     kind: history, background: 0.001,
     synonyms: [recent lumbar puncture, recent epidural, spinal anaesthetic, spinal injection]}
  recent_transfusion:
    {label: Recent transfusion, question: "Was there a recent blood transfusion?", kind: history,
     background: 0.002,
     synonyms: [blood transfusion, transfused, received blood, blood products]}
  tattoo_or_piercing:
    {label: Recent tattoo or piercing, question: "Was there a recent tattoo or piercing?",
     kind: history, background: 0.01,
     synonyms: [tattoo, piercing]}
  sexually_active:
    {label: Sexually active, question: "Is the patient sexually active?", kind: history,
     background: 0.55, min_age: 12,
     synonyms: [has a sexual partner, having sex]}
  unprotected_sex:
    {label: Unprotected sex or a new partner,
     question: "Has there been unprotected sex or a new partner?", kind: history,
     parent: sexually_active, background: 0.12, min_age: 12,
     synonyms: [unprotected sex, unprotected intercourse, new sexual partner,
       multiple sexual partners, does not use condoms, inconsistent condom use, casual sex,
       sex without a condom, new partner, several partners, new boyfriend, new girlfriend,
       one-night stand, sex worker, rarely uses condoms, multiple partners, condomless,
       seldom uses protection, rarely uses protection, never uses protection,
       inconsistently uses protection, occasionally uses condoms, no barrier contraception,
       no condoms, two sexual partners, three partners, four partners, five partners, prostitute,
       met at a bar, casual partner, casual encounter, extramarital, high-risk sexual, unsafe sex,
       sexual contact with a stranger, partner has discharge, partner has chlamydia,
       partner has an STI]}
  sex_between_men:
    {label: Sex between men, question: "Does he have sex with men?", kind: history,
     parent: sexually_active, background: 0.04, sex: male, min_age: 12,
     synonyms: [MSM, men who have sex with men, sex with men, receptive anal sex, homosexual, gay,
       bisexual, anal intercourse]}
  suspect_food:
    {label: Suspect food, question: "Was any suspect food eaten?", kind: history, background: 0.025,
     synonyms: [undercooked meat, undercooked chicken, raw eggs, street food, takeaway, picnic,
       buffet, leftovers, reheated rice, potato salad, barbecue, ate at a restaurant, ate out,
       spoiled food, contaminated food, mayonnaise, undercooked pork, undercooked beef, hamburger,
       undercooked poultry, undercooked burger, undercooked food, undercooked eggs,
       undercooked sausage, raw poultry, raw burger, raw meat, raw sausage, wedding food,
       banquet food, cafeteria food, canteen food, food left out, food from a vendor, food truck,
       food stall, cream pastry, cream cake, fried rice, egg salad, unwashed vegetables,
       unwashed fruit, potluck, food poisoning]}
  suspect_food_seafood:
    {label: Raw seafood or reef fish, question: "Was raw seafood or reef fish eaten?",
     kind: history, parent: suspect_food, background: 0.12,
     synonyms: [raw oysters, raw fish, shellfish, sushi, reef fish]}
  suspect_food_unpasteurised:
    {label: Unpasteurised dairy, question: "Was unpasteurised milk or cheese taken?", kind: history,
     parent: suspect_food, background: 0.05,
     synonyms: [raw milk, unpasteurized milk, unpasteurised milk, soft cheese, fresh goat milk,
       homemade cheese, goat cheese, unboiled milk, fresh sheep milk, fresh camel milk,
       fresh cow milk, unpasteurised cheese, farm cheese]}
  suspect_food_home_canned:
    {label: Home-preserved food, question: "Was home-canned or home-preserved food eaten?",
     kind: history, parent: suspect_food, background: 0.02,
     synonyms: [home-canned, home canning]}
  unsafe_water:
    {label: Unsafe water, question: "Was untreated water drunk?", kind: history, background: 0.008,
     synonyms: [untreated water, well water, stream water, contaminated water, poor sanitation,
       drank from a stream, drank from a river, drank lake water, unfiltered water,
       drank tap water abroad, drank tap water, drank spring water, drank pond water,
       drank local water, drank unboiled water, dirty water, unclean water, unpurified water,
       water from a creek, water from a lake, from a creek, from a mountain stream]}
  swimming:
    {label: Recent swimming, question: "Has there been recent swimming?", kind: history,
     background: 0.03,
     synonyms: [swimming, swimmer, hot tub, swimming pool, surfing, swims, swam]}
  fresh_water_exposure:
    {label: Contact with lake or flood water,
     question: "Has there been contact with lake, river or flood water?", kind: history,
     background: 0.006,
     synonyms: [freshwater exposure, flood water, swam in a lake, sewage, rafting, kayaking, canoeing,
       swam in a river, waded in a river, rice paddy]}
  water_aerosol_exposure:
    {label: "Hotel, spa or cooling-system spray",
     question: "Was there a recent stay at a hotel, spa or ship?", kind: history, background: 0.01,
     synonyms: [cooling tower, air conditioning, cruise ship, hotel stay]}
  outdoor_exposure:
    {label: Time in woods or long grass,
     question: "Has there been time in woods, grass or a garden?", kind: history, background: 0.04,
     synonyms: [hiking, camping, wooded area, gardening, hunting, poison ivy, in the woods, forest,
       tall grass, rural walk, rural weekend, rural area, rural trip, woodland walk, bush walk,
       countryside walk, trekking, yard work, clearing brush, New England, Connecticut,
       Massachusetts, Appalachian, forester, park ranger]}
  animal_contact:
    {label: Animal contact, question: "Has there been close contact with animals?", kind: history,
     background: 0.1,
     synonyms: [pets, animal exposure, pet dog, new dog at home, a puppy, has a dog, has a rabbit,
       has a hamster, pet turtle, pet reptile, pet rabbit, petting zoo]}
  animal_contact_farm:
    {label: Contact with farm animals, question: "Has there been contact with farm animals?",
     kind: history, parent: animal_contact, background: 0.12,
     synonyms: [livestock, farmer, cattle, sheep, goats, abattoir, veterinarian, shepherd, butcher,
       works on a farm, slaughterhouse, dairy farm, cows, rancher, herder, lambing, meat packer,
       meat processing, farm animals, farm worker]}
  animal_contact_cat:
    {label: Contact with cats, question: "Has there been contact with cats?", kind: history,
     parent: animal_contact, background: 0.35,
     synonyms: [kitten, cat litter, pet cat, plays with cats, street cats, owns a cat, has a cat,
       new cat, stray cat, cats at home]}
  animal_contact_bird:
    {label: Contact with birds or bats, question: "Has there been contact with birds or bats?",
     kind: history, parent: animal_contact, background: 0.06,
     synonyms: [bats, parrot, pigeons, poultry, bird droppings, caving, bat droppings, budgie, parakeet,
       chicken coop, aviary, spelunking, keeps birds, bird breeder]}
  animal_contact_rodent:
    {label: Contact with rodents, question: "Has there been contact with rodents?", kind: history,
     parent: animal_contact, background: 0.04,
     synonyms: [rats, mice, rodent droppings]}
  dust_exposure:
    {label: Dust or fumes at work, question: "Has there been long exposure to dust or fumes?",
     kind: history, background: 0.03, min_age: 16, lasting: true,
     synonyms: [occupational dust, welding fumes, biomass smoke, mould exposure, mining, construction worker,
       glass factory, pottery, ceramics, cement factory, cement dust, cotton mill, textile mill, flour mill,
       saw mill, wood dust, grain dust, flour dust, welder, mouldy hay, cooks with wood, cooks with biomass]}
  asbestos_exposure:
    {label: Asbestos exposure, question: "Has there been exposure to asbestos?", kind: history,
     background: 0.008, min_age: 25, lasting: true,
     synonyms: [asbestos, shipyard, insulation worker, shipbuilding, insulator, pipe fitter,
       roofing, dockyard, lagging, naval yard, boiler worker, ship builder, ship repair, demolition,
       brake linings, brake mechanic, boilermaker]}
  industrial_chemicals:
    {label: Work with dyes or solvents,
     question: "Has there been work with dyes, rubber or solvents?", kind: history,
     background: 0.008, min_age: 16, lasting: true,
     synonyms: [aniline dyes, benzene, rubber industry, solvents, dye factory, textile factory,
       chemical plant, leather factory, dye industry, dye plant, dye worker, rubber plant,
       rubber worker, rubber factory, paint industry, paint factory, tyre industry, tyre factory,
       petrochemical industry, petrochemical factory, printing industry, printing factory,
       aromatic amines, tannery]}
  lead_exposure:
    {label: Lead exposure, question: "Has there been exposure to lead?", kind: history,
     background: 0.002,
     synonyms: [lead paint, peeling paint, battery factory, lead pipes, old house with paint,
       paint chips, lead smelter, lead solder, battery recycling]}
  allergen_exposure:
    {label: Allergen exposure, question: "Did it follow contact with a likely allergen?",
     kind: history, background: 0.02,
     synonyms: [after eating peanuts, after eating nuts, exposure to pollen, dust mites,
       animal dander, around cats, exposure to allergen, triggered by dust, triggered by cats,
       exposure to dust, after eating shrimp, after eating seafood, after eating eggs,
       after eating strawberries, ate peanuts, ate a peanut, near cats, ate shrimp, ate prawns,
       ate nuts, ate walnuts, ate cashews, ate strawberries, ate lobster, ate crab, ate kiwi,
       ate sesame, triggered by pollen, triggered by pets, triggered by dogs, triggered by grass,
       triggered by mould, around pollen, around dust, around mould, visits a friend with a cat,
       freshly mown, ragweed, contained nuts, pet dander]}
  new_skin_product:
    {label: New product on the skin,
     question: "Has the skin touched a new soap, cosmetic, metal or chemical?", kind: history,
     background: 0.012,
     synonyms: [new soap, new detergent, new cosmetic, nickel, hair dye, latex gloves, new lotion,
       frequent hand washing, new perfume, new shampoo, new cream, new necklace, new watch,
       new earrings, new bracelet, new makeup, new deodorant, cleaning products, new gloves,
       jewellery, new ring, changed soap, changed detergent, changed shampoo, changed cosmetics,
       changed washing powder, changed moisturiser, switched soap, switched detergent,
       switched shampoo, switched cosmetics, switched washing powder, switched moisturiser,
       different soap, different detergent, different shampoo, different cosmetics,
       different washing powder, different moisturiser, new jeans, new belt, new sunscreen,
       new moisturiser, new fabric softener, new laundry, new aftershave, new lipstick,
       cheap earrings, metal button, metal buckle, metal snap, belt buckle, henna, adhesive tape,
       adhesive plaster, solvents on the hands, dishwashing, poison oak]}
  sun_exposure:
    {label: Sun exposure, question: "Has there been a lot of sun?", kind: history, background: 0.04,
     synonyms: [sunbathing, tanning beds, works outdoors, sunburn, sun-damaged skin, under the sun,
       in the sun, at the beach, sunlight, tanning, lifeguard, outdoor worker, sunshine,
       sailor, fisherman, roofer, surfer, outdoor job, outdoor occupation, beach holiday, sunbed,
       ultraviolet]}
  heat_exposure:
    {label: Heat exposure, question: "Has there been exposure to great heat?", kind: history,
     background: 0.008,
     synonyms: [heatwave, heat wave, hot day, working in the heat, hot environment, hot afternoon,
       hot climate, humid weather, scorching weather, sweltering weather, sauna]}
  cold_exposure:
    {label: Cold exposure, question: "Has there been exposure to great cold?", kind: history,
     background: 0.004,
     synonyms: [out in the cold, freezing temperatures, cold water immersion, found in the snow]}
  noise_exposure:
    {label: Noise exposure, question: "Has there been exposure to loud noise?", kind: history,
     background: 0.025,
     synonyms: [loud noise, loud music, noisy workplace, loud concert, gunfire, loud machinery,
       factory noise, noisy environment, firearms, headphones, noisy factory, noisy job, noisy work,
       noisy machines, jackhammer, drummer, rock concert, hunter shooting, artillery,
       without ear protection, occupational noise]}
  pressure_change:
    {label: Recent diving or flying, question: "Did it follow diving or flying?", kind: history,
     background: 0.004,
     synonyms: [scuba diving, after a dive, during descent, after flying, airplane landing,
       plane descent, plane landed, scuba, diver]}
  high_altitude:
    {label: High altitude, question: "Was there a recent climb to high altitude?", kind: history,
     background: 0.001,
     synonyms: [rapid ascent, mountain climbing, at altitude]}
  motion_exposure:
    {label: Brought on by travel motion, question: "Does riding in a car or boat bring it on?",
     kind: history, background: 0.003,
     synonyms: [car sick, seasick, travel sickness]}
  strenuous_exercise:
    {label: Recent hard exercise, question: "Was there hard or unaccustomed exercise?",
     kind: history, background: 0.03,
     synonyms: [strenuous exercise, marathon, intense workout, increased training,
       vigorous exercise, overexertion, started training, daily training, started running,
       increased mileage, new exercise programme, gym workout, spin class, crossfit, heavy training,
       heavy exercise, intense training, excessive exercise, unaccustomed training,
       unaccustomed exercise, runs km daily, runs km every, runs miles daily, runs miles every,
       boot camp, army recruit, training for a race, long hike]}
  plays_sport:
    {label: Regular sport, question: "Does the patient run or play sport regularly?", kind: history,
     background: 0.12, min_age: 5,
     synonyms: [athlete, runner, plays football, plays soccer, plays tennis, plays basketball,
       jogging, plays baseball, plays volleyball, plays golf, golfer, tennis player,
       football player, soccer player, basketball player, gymnast, dancer, cyclist, jogger, pitcher,
       athletic, soccer, football, basketball, volleyball, rugby, hockey, tennis, squash, badminton,
       baseball, wrestling, ballet, skiing, cross-country, track team, bodybuilder]}
  heavy_lifting:
    {label: Heavy lifting, question: "Did it follow heavy lifting?", kind: history,
     background: 0.03, min_age: 8,
     synonyms: [lifting heavy, moving furniture, lifting boxes, weightlifting, manual labour,
       lifting weights, carried boxes, carrying heavy objects, warehouse worker, lifting objects,
       lifted a sofa, lifted a couch, lifted a piano, lifted a fridge, lifted a suitcase,
       lifted a crate, hoisting a sofa, hoisting a heavy load, moving a sofa, moving a heavy load,
       carrying a sofa, carrying a heavy load, deadlift, warehouse, shovelling, moving a couch,
       helping a friend move]}
  repetitive_use:
    {label: Repetitive use, question: "Does work or a hobby involve repeated movements?",
     kind: history, background: 0.05, min_age: 8,
     synonyms: [repetitive movements, overuse, typing, repetitive strain, assembly line,
       overhead work, kneeling at work, typist, secretary, keyboard, painter, carpenter, plumber,
       knitting, sewing, carpet layer, uses a screwdriver, leans on his elbows, throwing athlete,
       overhead throwing, uses a hammer, cashier, seamstress, data entry, computer mouse,
       vibrating tools, power tools, pianist, repetitive work, repetitive tasks, repetitive lifting,
       repetitive gripping, painting the ceiling, painting the house, lifting her baby, tiler,
       works on his knees, backhand]}
  screen_use:
    {label: Long hours at a screen, question: "Are long hours spent at a screen?", kind: history,
     background: 0.1, min_age: 5,
     synonyms: [computer work, screen time, desk job, programmer, video games, smartphone use]}
  cat_scratch:
    {label: Recent scratch from a cat, question: "Has a cat scratched the patient in the last two months?", kind: history,
     parent: animal_contact_cat, background: 0.1,
     synonyms: [scratched by a kitten, kitten scratch, cat scratch]}
  ate_broad_beans:
    {label: Recently ate broad beans, question: "Were broad beans eaten in the last few days?",
     kind: history, background: 0.003,
     synonyms: [fava beans, broad beans, falafel, mothballs]}
  sedentary:
    {label: Little physical activity, question: "Is there little physical activity?", kind: history,
     background: 0.25, lasting: true,
     synonyms: [sedentary, physically inactive, inactive lifestyle]}
  hiv_exposure:
    {label: Possible HIV exposure within three days,
     question: "Could there have been exposure to HIV in the last three days?",
     background: 0.001, min_age: 12,
     synonyms: [HIV exposure, needs PEP, wants PEP, requesting PEP, HIV PEP,
       post-exposure prophylaxis]}
  takes_supplements:
    {label: Large amounts of supplements, question: "Are large amounts of vitamins, antacids or slimming pills
     taken?",
     kind: history, background: 0.02,
     synonyms: [high-dose vitamins, megavitamins, many supplements, multiple supplements, weight loss pills, weight
       loss supplements, slimming pills, cod liver oil, bodybuilding supplements]}
  barefoot_on_soil:
    {label: Bare skin on soil or sand, question: "Has the patient gone barefoot on soil or sand?",
     kind: history, background: 0.006,
     synonyms: [barefoot, without shoes, lying on the sand, plays in the sandbox, plays in a sandpit]}
  flea_or_louse_exposure:
    {label: Fleas or body lice, question: "Has there been contact with fleas or body lice?",
     kind: history, background: 0.003,
     synonyms: [fleas, body lice]}
  thorn_prick:
    {label: Pricked by a plant, question: "Was the skin pricked by a thorn or splinter?",
     kind: history, background: 0.003,
     synonyms: [thorn, rose bushes, pruning roses, rose gardener, sphagnum moss]}
  handles_fish:
    {label: Handles fish or an aquarium, question: "Does the patient handle fish or clean an aquarium?",
     kind: history, background: 0.004,
     synonyms: [aquarium, fish tank, fishmonger, fish handler]}
  handles_game:
    {label: Handled or ate wild game, question: "Has the patient skinned or eaten wild animals?",
     kind: history, background: 0.002,
     synonyms: [skinned rabbits, wild rabbits, wild game, boar meat, bear meat, bushmeat, prairie dogs, armadillo]}
  ate_honey:
    {label: Baby was given honey, question: "Has the baby been given honey?",
     kind: history, background: 0.01, max_age: 1,
     synonyms: [fed honey, raw honey, honey on the pacifier, honey on the dummy]}
  ashkenazi_ancestry:
    {label: Ashkenazi Jewish ancestry, question: "Is the family of Ashkenazi Jewish descent?",
     kind: history, background: 0.01, lasting: true,
     synonyms: [Ashkenazi, Eastern European Jewish]}
  little_sunlight:
    {label: Little time in daylight, question: "Does the skin get little sunlight?",
     kind: history, background: 0.04, lasting: true,
     synonyms: [little sunlight, little sun exposure, limited sun exposure, minimal sun exposure, lack of sunlight,
       rarely goes outside, stays indoors, wears a veil]}
