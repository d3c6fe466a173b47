"""Model-written sentences, with what the default pipeline is to make of them."""

# ruff: noqa: E501

SPLIT = """
The bakery opened at six, and a queue formed outside. => The bakery opened at six. | A queue formed outside.
The tablets ease the pain, but they do not cure the infection. => The tablets ease the pain. | But they do not cure the infection.
The north road is flooded; the south road is open. => The north road is flooded. | The south road is open.
The wind rose, the sails filled, and the boat moved off. => The wind rose. | The sails filled. | The boat moved off.
The nurse checked the chart and called the doctor. => The nurse checked the chart. | The nurse called the doctor.
The bridge was built in 1902 and widened in 1958. => The bridge was built in 1902. | The bridge was widened in 1958.
A stranger knocked at the door and asked for water. => A stranger knocked at the door. | The stranger asked for water.
Shake the bottle well and take two spoonfuls. => Shake the bottle well. | Take two spoonfuls.
The kiln, which dates from 1840, still works. => The kiln still works. | The kiln dates from 1840.
The kiln, which Ada restored last year, still works. => The kiln still works. | Ada restored the kiln last year.
She moved to Leeds, where she opened a clinic. => She moved to Leeds. | She opened a clinic there.
The judge thanked Mr Hale, whose evidence had settled the case. => The judge thanked Mr Hale. | Mr Hale's evidence had settled the case.
They sold the barn, in which they had stored grain. => They sold the barn. | They had stored grain in the barn.
Police raided a flat that the gang had rented. => Police raided a flat. | The gang had rented that flat.
The lift broke down, which annoyed the tenants. => The lift broke down. | This annoyed the tenants.
He met the owners of the mill, who were selling it. => He met the owners of the mill. | The owners were selling it.
Helen, who grew up in Bury, Lancashire, now teaches drama. => Helen now teaches drama. | Helen grew up in Bury, Lancashire.
Statins, a group of common drugs, lower cholesterol. => Statins lower cholesterol. | Statins are a group of common drugs.
Tom Reed, 42, denies the charge. => Tom Reed denies the charge. | Tom Reed is 42.
The man, carrying a pile of books, entered the room. => The man entered the room. | The man was carrying a pile of books.
The box, containing six letters, was sealed. => The box was sealed. | The box contained six letters.
Founded in 1901, the club has won six titles. => The club was founded in 1901. | The club has won six titles.
The shop closed because the owner did not renew the lease. => The shop closed. | This was because the owner did not renew the lease.
Although the test is quick, it can miss early cases. => The test is quick. | But it can miss early cases.
After the storm passed, the crew repaired the mast. => The storm passed. | After that, the crew repaired the mast.
Lena Holt (born 3 May 1970) is a sculptor. => Lena Holt is a sculptor. | Lena Holt was born 3 May 1970.
The minister said that taxes would fall and wages would rise. => The minister said that taxes would fall. | The minister said that wages would rise.
The mayor, who resigned in May, said that rents were high and homes were scarce. => The mayor said that rents were high. | The mayor resigned in May. | The mayor said that homes were scarce.
"We were tired, and the hut was cold," she said. => "We were tired," she said. | "The hut was cold," she said.
The fox, carrying a box of tools, came and knocked on the door. => The fox came. | The fox knocked on the door. | The fox was carrying a box of tools.
The baker, who is known for her hat (a green beret), sometimes sings. => The baker sometimes sings. | The baker is known for her hat. | Her hat is a green beret.
If the rash spreads, stop the tablets and call your doctor. => If the rash spreads, stop the tablets. | If the rash spreads, call your doctor.
Faulty protein, called tau, causes the disease. => Faulty protein causes the disease. | This faulty protein is called tau.
She spoke to the parents of the boy, who were crying. => She spoke to the parents of the boy. | The parents were crying.
Ann Lee, a baker, moved to Leeds, where she opened a shop. => Ann Lee was a baker. | Ann Lee moved to Leeds. | She opened a shop there.
Speaking at the meeting, Ann Lee, a social scientist, described her work. => Ann Lee spoke at the meeting. | Ann Lee was a social scientist. | Ann Lee described her work.
Even though the season seems quiet, officials are still stressing safety. => The season seems quiet. | But officials are still stressing safety.
Hormones are substances produced by glands in the body. => Hormones are substances. | Hormones are produced by glands in the body.
Some members joined in May and left in June. => Some members joined in May. | These members left in June.
In addition, the drug lowers blood pressure and eases pain in the joints. => In addition, the drug lowers blood pressure. | The drug eases pain in the joints.
The firm has closed the old mill and will sell the land, the city council said. => The firm has closed the old mill, the city council said. | The firm will sell the land, the city council said.
The town rejected the offer because the price was too low, the local paper reported. => The town rejected the offer, the local paper reported. | This was because the price was too low, the local paper reported.
The storm closed the port and damaged the pier, according to the harbour master. => The storm closed the port, according to the harbour master. | The storm damaged the pier, according to the harbour master.
The union has rejected the offer, saying the pay is too low. => The union has rejected the offer. | The union says the pay is too low.
Exports have risen sharply, with wheat reaching a record price. => Exports have risen sharply. | Wheat has reached a record price.
"The river is clean," said Tom Hale, analyst at the water agency. => "The river is clean," said Tom Hale. | Tom Hale is an analyst at the water agency.
We have looked for other causes but so far the results point to the water. => We have looked for other causes. | But so far the results point to the water.
Naturalist Helen Reed found the moth in May and reported it to the museum. => Naturalist Helen Reed found the moth in May. | Helen Reed reported it to the museum.
The icecap floats on the Arctic Ocean, which means that its melting does not raise the sea. => The icecap floats on the Arctic Ocean. | This means that its melting does not raise the sea.
Vitamin D is a hormone produced by the action of sunlight on the skin. => Vitamin D is a hormone. | It is produced by the action of sunlight on the skin.
Brazil and Peru have called for the plan to be withdrawn, saying the name is theirs. => Brazil and Peru have called for the plan to be withdrawn. | Brazil and Peru say the name is theirs.
Yes, that is all that he thought about,” and Ginger stamped her foot. => Yes, that is all that he thought about.” | Ginger stamped her foot.
Tom Reed, who lost his first match, said: “It was like an oven out there. => Tom Reed lost his first match. | Tom Reed said: “It was like an oven out there.
Top party pollster, Frank Hale, believes that the race is close. => Frank Hale believes that the race is close. | Frank Hale is a top party pollster.
The three of us sat down on the bench by the wall and lit our pipes. => The three of us sat down on the bench by the wall. | The three of us lit our pipes.
You may feel sick and have a headache for a day or two after the injection, but this is normal. => You may feel sick and have a headache for a day or two after the injection. | But this is normal.
Every evening he walked down to the harbour and sat on the wall, watching the boats come in with the tide. => Every evening he walked down to the harbour. | Every evening he sat on the wall. | He watched the boats come in with the tide.
To be eligible for the transplant, patients had to stop drinking and had to lose at least ten kilograms. => To be eligible for the transplant, patients had to stop drinking. | To be eligible for the transplant, patients had to lose at least ten kilograms.
In rare cases, the medicine damages the liver, causing jaundice and leaving the patient in need of a transplant. => In rare cases, the medicine damages the liver. | This causes jaundice and leaves the patient in need of a transplant.
The video has had mixed reviews, and the debate is fierce, with many saying it makes light of cruelty. => The video has had mixed reviews. | The debate is fierce. | Many say it makes light of cruelty.
The tall one fought with a man from the village and beat him severely. => The tall one fought with a man from the village. | The tall one beat him severely.
Grandstand was a maker of electronic games based in New Zealand. => Grandstand was a maker of electronic games. | Grandstand was based in New Zealand.
The chairman of the water board, Helen Reed, says that the river is clean. => Helen Reed says that the river is clean. | Helen Reed is the chairman of the water board.
Statins, a group of common drugs, lower blood cholesterol. => Statins lower blood cholesterol. | Statins are a group of common drugs.
The old farm, at Otley on the north bank, dates back to 1853, and was last owned by a brewer. => The old farm, at Otley on the north bank, dates back to 1853. | It, at Otley on the north bank, was last owned by a brewer.
The tablets, in rare cases, cause a rash and damage the liver. => The tablets, in rare cases, cause a rash. | The tablets, in rare cases, damage the liver.
"The pitch was slow," said the captain, "and our bowlers were tired." => "The pitch was slow," said the captain. | "Our bowlers were tired."
"The pitch was slow," she said, "but our bowlers were fresh." => "The pitch was slow," she said. | "But our bowlers were fresh."
Do not scratch the spots; they may leave scars. => Do not scratch the spots. | They may leave scars.
I rang the garage twice but nobody answered. => I rang the garage twice. | But nobody answered.
Nadia has finished her degree and found a job. => Nadia has finished her degree. | Nadia has found a job.
A maid came in, curtsied to the colonel and set down the tray. => A maid came in. | The maid curtsied to the colonel. | The maid set down the tray.
The festival, which attracts thousands of visitors, will return in July. => The festival will return in July. | The festival attracts thousands of visitors.
The village hall, where the choir rehearses, needs a new roof. => The village hall needs a new roof. | The choir rehearses there.
The charity, for which Sam has worked since 2015, helps young carers. => The charity helps young carers. | Sam has worked for the charity since 2015.
She opened the locket, which her mother had given her. => She opened the locket. | Her mother had given her the locket.
The duke refused to bow, which enraged the emperor. => The duke refused to bow. | This enraged the emperor.
She passed her exam, which delighted her parents. => She passed her exam. | This delighted her parents.
Our neighbours offered to feed the cat, which was kind of them. => Our neighbours offered to feed the cat. | This was kind of them.
They photographed the towers of the castle, which was built in 1280. => They photographed the towers of the castle. | The castle was built in 1280.
Rosa wrote to the author of the books, who lives in Kenya. => Rosa wrote to the author of the books. | This author lives in Kenya.
Platelets, tiny cells in the blood, help wounds to heal. => Platelets help wounds to heal. | Platelets are tiny cells in the blood.
Kate and Imran, both keen runners, are training for a marathon. => Kate and Imran are training for a marathon. | They are both keen runners.
Fungi, a separate kingdom of living things, feed on dead matter. => Fungi feed on dead matter. | Fungi are a separate kingdom of living things.
The twins, both 17, are training for the marathon. => The twins are training for the marathon. | The twins are both 17.
Maria Lopez (52) teaches chemistry at the academy. => Maria Lopez teaches chemistry at the academy. | Maria Lopez is 52.
Thomas Wray (1802–1871) designed several railway stations. => Thomas Wray designed several railway stations. | Thomas Wray lived from 1802 to 1871.
Neptune (discovered in 1846) has very strong winds. => Neptune has very strong winds. | Neptune was discovered in 1846.
Planted by my grandfather, the pear trees still bear fruit. => The pear trees were planted by my grandfather. | They still bear fruit.
The retailer, struggling with debt, has closed ten stores. => The retailer has closed ten stores. | The retailer is struggling with debt.
The van, belonging to a local florist, was found burnt out. => The van was found burnt out. | The van belonged to a local florist.
Two years after the war ended, the factory reopened. => The war ended. | Two years after that, the factory reopened.
The bank admitted that errors were made but insisted that savings were safe. => The bank admitted that errors were made. | But the bank insisted that savings were safe.
Whilst most patients recover quickly, a few need further surgery. => Most patients recover quickly. | But a few need further surgery.
As long as you keep the receipt, we will take it back and refund you. => As long as you keep the receipt, we will take it back. | As long as you keep the receipt, we will refund you.
Provided that the vote passes, the library will expand and staff will be hired. => Provided that the vote passes, the library will expand. | Provided that the vote passes, staff will be hired.
Assuming the ice melts, sea levels will rise and coasts will retreat. => Assuming the ice melts, sea levels will rise. | Assuming the ice melts, coasts will retreat.
Dr Peter Morgan, of the University of Canberra, says that the crater is new. => Dr Peter Morgan says that the crater is new. | Dr Peter Morgan is from the University of Canberra.
Left untreated, the infection spreads to the bone and causes permanent damage. => Left untreated, the infection spreads to the bone. | Left untreated, the infection causes permanent damage.
Weather permitting, the balloon lifts off at dawn and lands near Bath. => Weather permitting, the balloon lifts off at dawn. | Weather permitting, the balloon lands near Bath.
The crew wrongly concluded that the gauge was broken and that the tanks were full. => The crew wrongly concluded that the gauge was broken. | The crew wrongly concluded that the tanks were full.
I know it is a lot to ask but it would help us all. => I know it is a lot to ask. | But it would help us all.
After the rain stopped, the players returned to the court. => The rain stopped. | After that, the players returned to the court.
A tree fell across the line, which delayed trains for three hours. => A tree fell across the line. | This delayed trains for three hours.
The hosts started brightly; however, they conceded twice before half-time. => The hosts started brightly. | However, they conceded twice before half-time.
This medicine makes your skin sensitive to sunlight, so wear a hat outdoors. => This medicine makes your skin sensitive to sunlight. | So wear a hat outdoors.
The advice is simple: drink plenty of fluids. => The advice is simple. | Drink plenty of fluids.
Do not swallow the capsules: they must only be used with the inhaler. => Do not swallow the capsules. | They must only be used with the inhaler.
The quiz will move to the school, since the hall is being rewired. => The quiz will move to the school. | This is because the hall is being rewired.
Rob Coles, a scientist with the fisheries department, led the research. => Rob Coles led the research. | Rob Coles was a scientist with the fisheries department.
The hay was cut on Monday and baled on Friday. => The hay was cut on Monday. | The hay was baled on Friday.
The patient was admitted on Sunday and discharged two days later. => The patient was admitted on Sunday. | The patient was discharged two days later.
The duke had raised an army and marched on the capital. => The duke had raised an army. | The duke had marched on the capital.
Switch off the mains and then remove the cover. => Switch off the mains. | Then remove the cover.
The scan was clear but the headaches continued. => The scan was clear. | But the headaches continued.
Mei Lin, aged 14, plays the oboe in the national orchestra. => Mei Lin plays the oboe in the national orchestra. | Mei Lin is aged 14.
I put the bins out on Mondays because the lorry comes early. => I put the bins out on Mondays. | This is because the lorry comes early.
A man has been charged with the murder of Ann Lee, a nurse from York. => A man has been charged with the murder of Ann Lee. | Ann Lee was a nurse from York.
The Deputy Prime Minister, Ann Lee, wants a larger budget. => Ann Lee wants a larger budget. | Ann Lee is the Deputy Prime Minister.
One of the country's largest exporters, Acme Grain, is closing two mills. => Acme Grain is closing two mills. | Acme Grain is one of the country's largest exporters.
By tracking small mutations, the researchers read the genetic clock and dated the variant to the last ice age. => By tracking small mutations, the researchers read the genetic clock. | By tracking small mutations, the researchers dated the variant to the last ice age.
Together, the rectum and anal canal make up the last part of the gut and are about seven inches long. => Together, the rectum and anal canal make up the last part of the gut. | Together, the rectum and anal canal are about seven inches long.
Etanercept, a protein inhibitor, has been shown to work, but its effect tends to wane. => Etanercept, a protein inhibitor, has been shown to work. | But its effect tends to wane.
Even the mayor, who had backed the plan, voted against it. => Even the mayor voted against it. | The mayor had backed the plan.
All waste is bad; even that habit, which is harmless in its origin, becomes a costly vice. => All waste is bad. | Even that habit, which is harmless in its origin, becomes a costly vice.
While in prison she learned two languages and drafted a pamphlet. => While in prison she learned two languages. | While in prison she drafted a pamphlet.
During the war, he served in France and later became a judge. => During the war, he served in France. | He later became a judge.
Nora Quill, whose father built the boatyard, now manages it. => Nora Quill's father built the boatyard. | Nora Quill now manages it.
The cat knocked over the vase, which woke the lodger. => The cat knocked over the vase. | This woke the lodger.
Gareth Price, 45, of Station Road, faces two counts of fraud. => Gareth Price, of Station Road, faces two counts of fraud. | Gareth Price is 45.
The son of a blacksmith, Aurel Pentecroft won a scholarship and moved to Vienna. => Aurel Pentecroft won a scholarship. | Aurel Pentecroft moved to Vienna. | Aurel Pentecroft was the son of a blacksmith.
This change probably damages the cells, leading to weakness. => This change probably damages the cells. | This probably leads to weakness.
The parties have asked for a vote; that debate begins on Monday. => The parties have asked for a vote. | That debate begins on Monday.
They are believed to have had a happy marriage, though her health was poor. => They are believed to have had a happy marriage. | But her health was poor.
The miller rose, put his book down, opened his mouth, but said nothing. => The miller rose. | The miller put his book down. | The miller opened his mouth. | But the miller said nothing.
The firm has cut its prices and even changed its name. => The firm has cut its prices. | The firm has even changed its name.
The board met on Monday and asked, "Who will pay?" => The board met on Monday. | The board asked, "Who will pay?"
"You would have to drink a lot," says Ho, a professor of health at Oregon State University. => "You would have to drink a lot," says Ho. | Ho is a professor of health at Oregon State University.
The drug may damage the liver, which can be fatal. => The drug may damage the liver. | This can be fatal.
Mr Cole, arguably the main witness, was never called. => Mr Cole was never called. | Mr Cole is arguably the main witness.
Suppose the tenant dies and the rent goes unpaid. => Suppose the tenant dies. | Suppose the rent goes unpaid.
Once opened, the bottle lasts a month and must be kept cold. => Once opened, the bottle lasts a month. | Once opened, the bottle must be kept cold.
The king abolished slavery, which had existed for centuries. => The king abolished slavery. | Slavery had existed for centuries.
Bill Hart, 70, left school at fourteen. => Bill Hart left school at fourteen. | Bill Hart is 70.
Tenochtitlan, the largest city in the Americas, fell in 1521. => Tenochtitlan fell in 1521. | Tenochtitlan was the largest city in the Americas.
A van overturned on the bypass, which caused long delays. => A van overturned on the bypass. | This caused long delays.
She sat down and opened the letter. => She sat down. | She opened the letter.
Ann Lee, famous theologian and medical missionary, has endorsed the march. => Ann Lee has endorsed the march. | Ann Lee is a famous theologian and medical missionary.
Ann Lee, local teacher and keen gardener, has endorsed the march. => Ann Lee has endorsed the march. | Ann Lee is a local teacher and keen gardener.
Tom Hill, team captain and top scorer, has endorsed the march. => Tom Hill has endorsed the march. | Tom Hill is team captain and top scorer.
"""

WHOLE = """
The court has blocked a plan that the council approved and the mayor considered necessary.
It is obvious and the company does not deny that the river was polluted for years.
Patients who are pregnant should not take this drug.
Every child who passed the test got a badge.
We found no witness who saw the crash.
It is the oldest map that survives.
She wants a job that pays well.
You must pay the fine, or the court will take your car.
You should not drink and drive.
Nobody signed the form and paid the fee.
Call an ambulance if he is pale and he cannot speak.
He denied that he took the money and that he hid it.
Perhaps the train was late and she missed the ferry.
She did not leave because she was angry.
Did he lock the door and take the key?
It was the caretaker who raised the alarm.
The fog was so thick that the ferry stayed in port.
Rarely, a defect is too large and surgery is needed.
Each time the test is done, your doctor will compare the results.
Dialysis can help you feel better and live longer.
These clumps are thought to harm the muscle cells and eventually cause them to die.
The law was passed in part because the courts were too slow.
According to his lawyer, the ban was imposed because he had made a joke.
In 1990 he joined a firm based in Leeds and owned by a family from York.
The council refused to close the old library, a move that would have saved two million pounds a year.
Salt and ice make a cold bath.
We invited Ann, the vicar, and two neighbours.
He was born in Leeds, England, in 1950.
They bought and sold old clocks.
Die Stadt, die am Fluss liegt, ist alt; der Turm ist neu.
The minister says the deal is good for growers, but prices are still too low.
You just add more delays and you are looking at another ten years.
Your doctor has probably prescribed this drug because your blood pressure is too high.
The tablets are pale orange and marked with a cross on one side.
You may have some bleeding in the first month, but do not worry.
If you miss a dose, take a tablet at once and then carry on as before.
Invert the bottle and shake once before each use.
They had healthy livers, low blood sugar, good circulation and were more active than the others.
They compared the patients with 700 women who did not.
Other banks were likely to follow, causing a recession in the north.
The other guests were Italy, which had refused to attend before, Spain, Belgium and Portugal.
The tablet should not be chewed, but swallowed whole.
Do not use the tablets after the expiry date but return them to your pharmacist.
They claim 17,000 growers and some food makers were overcharged.
The death of the preacher raised his anger, stating that it was a shame.
Several left the ranks and drew up beside the stand.
He had filled the place so well, and used his time to such advantage, that he grew rich.
The striker has played for six different clubs, scoring his first professional goal for Leeds at the age of seventeen.
The bank has unveiled a restructuring plan, with 5,000 staff losing their jobs over the next three years.
The doctor said it was wrong to refuse patients treatment because they were overweight or had smoked in the past.
At high doses, aspirin causes ringing in the ears, while paracetamol damages the liver and sometimes the kidneys.
The chancellor has proposed a new tax on banks, raising about two billion pounds a year for schools and hospitals.
The mayor took the bribes, while his brother laundered the money through a chain of restaurants, according to federal prosecutors.
He wrote a play in which the queen is murdered and her youngest son seizes the throne with French help.
The hackers circulated a fake video in which the president announced a surrender and ordered his troops to lay down their arms.
At high doses, the drug causes confusion and seizures, while its main ingredient damages the kidneys and the liver.
The vaccine is safe and gives good protection in people who have never had dengue fever or lived in the tropics.
The jury heard from Mark Evans, a neighbour and two police officers who had searched the house that night.
The driver must have fallen asleep at the wheel, drifting across two lanes and hitting the barrier at full speed.
The court has suspended an order requiring the miners to return to work by Monday or face immediate dismissal.
Dr Helen Reed of the National Water Institute and colleagues say that the river is clean.
The researchers know the two skulls are alike because they have measured both.
The risk of death was three times higher for women who had caesareans.
All of the deaths followed single births and were not due to earlier illness.
Symptoms are less severe and begin later in life as the number of gene copies increases.
It was Galileo who first saw the moons of Jupiter.
It was Patel, not Jones, who scored the winning goal.
In all likelihood the crops failed and the villagers moved away.
The council owns but does not maintain the footpath.
Mum grows and Dad cooks most of our vegetables.
The painting was stolen from a gallery during the war and returned to the family sixty years later.
Eaten raw, the beans cause vomiting and severe cramps.
Walking up the lane, the church came into view.
In her nightmare the house was burning and the doors had no handles.
One myth refuses to die: we use only a tenth of our brains.
Critics loathed but audiences adored her last play.
The Senate passed, and the president vetoed, the farm bill.
The cheque is in the post and the goods are on their way, apparently.
But for the fog, the fleet would have sailed and the war would have ended.
All you have to do is sign, and the house is yours.
Our outlook has been, and continues to be, defensive.
See your doctor as soon as possible and do not use the cream if you have a rash.
Man, we are told, is endowed with reason and is capable of telling good from bad.
The spell will break if the clock strikes and she is still dancing.
You shall have the money on condition that you leave England and you never return.
Simmer until the sauce thickens and the oil separates.
Peel, core and slice the cooking apples.
The fire is thought to have started in the loft and spread next door.
Telegraph reporter Rob Crilly found the wreckage of the plane in a field near the small town late on the following day.
Wash your hair and dry it thoroughly before you use the lotion.
I see the moon go down, and the stars begin to fade.
I am not much good to you, I am afraid.
The brothers were arrested in Hull and tried at York.
The vaccine protects against the virus, which causes cancer.
On Sundays parking is free and the library is shut.
A neighbour spotted the thief in the garden, climbing over the fence.
Cooked properly, chicken is perfectly safe.
You can cancel within 14 days and get a full refund.
Six people were injured in the two crashes, including a child.
The prosecution's case is simple: Webb killed her for the money.
You can take codeine (a maximum of four doses a day).
I got a text that my parcel had arrived.
After being hit by the car, paramedics treated him at the scene.
He was released on bail, with sentencing taking place next month.
I have spoken to your son, Mrs Patel.
The council will waive the fee, where the applicant is disabled.
The shop is obviously closed because the lights are off.
A passer-by grabbed the child before she fell into the canal.
Henry VIII (1509–1547) was a king of England.
He misses one more payment and the bank takes the house.
Ponting, 114, put on 200 runs with Hayden.
The drug reduces blood clotting, which can lead to strokes.
One of the towns in Kent, England, is closing two schools.
Psoriasis is a disorder that primarily affects adults, but is also found in children of all ages.
He has an open face, and I think can be depended upon.
As the metal cools down, the wire relaxes and the petals open.
This condition is generally not inherited but arises from a new mutation.
Extra glucose can also be changed to fat and stored in the liver.
Sufferers, Lee explains, produce an antibody that recognises the proteins in milk.
Damage to the coast is not a recent thing, say the authors: it has been happening since the dawn of history.
This excites the electrons and gives the particles a strong charge.
But scientists at Acme Research, who discovered the snail, are concerned about its survival.
The cliff rose for several hundred feet on my right, and on my left was a sheer drop to the bottom of a ravine.
The bank has appointed a new company secretary, Ann Lee.
The moratorium, enforced since 1986, still stands in most countries.
The team thinks that methane released between 65 and 70&deg; north should be counted again.
People with the gene are more likely to have a heart attack, the researchers write today in a medical journal.
Lee says the main problem is that the sound is flat; there is no link between the voice and the place.
He had been with the firm so long, and had seen so much of the trade, that he appeared quite indifferent.
Lambs are usually culled because they have uneven wool or bare patches.
The dead were counted and the prisoners were exchanged; after which the armies marched away.
The two firms signed a deal last week to look at the legal cost of a merger.
The street, being blind, was quiet except at the end of the school day.
The prognosis is poor for these patients, with most of them dying within the first year of life.
Lee, a biologist at Leeds University, and his colleagues analysed the two bodies.
So he went away; but he said he “'lowed” to wait for that boy.
The minister rejected claims that he lied and his staff shredded the files.
The particle behaves as if it had no mass and carried no charge.
Were the moon closer, the tides would be higher and the coasts would wear faster.
Nearly all the women who worked in the mill became deaf.
These drugs help fight disease and heal wounds.
If you forget a dose do not worry; just take the next one.
It was a kitchen maid, not a guard, who noticed the smoke.
Because the eggs are so small, it is possible to swallow them.
I found it very odd when the speaker described his own dreams at length.
I had better go into the house and die.
Customers came and went past my windows.
Rhoda, the gardener, and I carried the piano upstairs.
Induce vomiting and give charcoal only on medical advice.
Police may enter a house and search it with a warrant.
In mice, the drug cured the cancer, and it had no side effects.
According to his wife, he was violent; he often hit the children.
The driver said that the light was green, but he was lying.
The seller may refund the price and keep the goods.
Double the dose and risk a stroke.
The tenant must pay the rent or leave the flat and return the keys.
The vaccine does not contain mercury, which damages the brain.
The warranty covers a fault that appears in the first year.
Call 999 in these cases: the child is floppy, and the lips are blue.
You might develop a rash, which will fade in a week.
Children often swallow coins and need surgery.
The drug causes nausea, a headache, sometimes a rash.
Cut the wire and tape the ends after you have isolated the supply.
Your heart will fail and you will die without this operation.
You will be arrested, and you will be brought to court, if you do not attend.
Cross the line and get electrocuted.
The drug dissolves the clot, which could cause a stroke.
The engineer found a pipe that was leaking and turned off the gas.
You may develop a clot, which will need urgent treatment.
The lump is probably harmless and will go away.
The test is rarely wrong and needs repeating.
Completed and returned, this form cancels your cover.
Swimming to the shore, the sailor drowned.
The widow prayed for a son who resembled his father.
Russia allegedly fired a missile, which hit a school.
After an apprentice finished his term, he became a journeyman.
The mayor lifted the ban, which had angered traders.
The plan was to blow up parliament, killing the king.
Because her husband had died, each widow got a pension.
While he respected Darwin, he doubted the theory.
Elizabeth, 25, became queen in 1952.
For a child, use one puff and use two for an adult.
In the morning, take the white tablet and take the blue one at night.
Police tracked down and arrested the driver.
A sailor who fell overboard had little chance.
A visa can be refused because the photo is too old.
They agreed to pay after the work was finished.
It may rain tomorrow, and the match will be cancelled.
Spend fifty pounds and get free delivery.
She warned against buying shares because they are cheap.
A smoker can look healthy and have cancer.
He saved hard so that his son could study, and his wife could retire.
They fixed the leak before it caused any damage.
He invented a brother who lived in Canada.
"""


def split_cases():
    rows = (line.split(" => ") for line in SPLIT.strip().splitlines())
    return [(source, outputs.split(" | ")) for source, outputs in rows]


def whole_cases():
    return WHOLE.strip().splitlines()
