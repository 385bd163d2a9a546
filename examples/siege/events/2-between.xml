<events>
  <!-- A story's errand has a higher priority, so it comes before anything that is merely lying about. -->
  <event name="planting" art="between">
    <conditions>
      <condition type="ActionCondition" action="forage">
        <failCondition multiplier="0"/>
        <successCondition score="1" priority="5"/>
      </condition>
      <condition type="StateCondition" test="pear_keep=2 and !pear_wait">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>{hero} has carried the boot to the edge of the ditch, and dug a hole, when an enemy sentry looms up. He looks at the twig for some time. “You want that deeper,” he says.</text>
    <choice text="Let him hold the twig" do="pear_keep=3 and pear_wait and hope+10"
            reply="He says that he passes this way every night, and usually has some tea left. It will be a tree in a generation."/>
    <choice text="Explain that it is a weapon" if="hero.sly" do="pear_keep=3 and pear_wait and army+10"
            reply="He has it fenced off, and puts a guard on it. No sapling was ever safer. It will be a tree in a generation."/>
  </event>

  <!-- Finds come once in the whole game. A trait makes one likelier, and opens the better choice. -->
  <event name="old_cheese" repeat="false" art="between">
    <conditions>
      <condition type="ActionCondition" action="forage">
        <failCondition multiplier="0"/>
        <successCondition score="6"/>
      </condition>
      <condition type="HeroTraitCondition" trait_name="strong">
        <successCondition multiplier="3"/>
      </condition>
    </conditions>
    <text>{hero} strikes something with the spade. It is a cheese from the first bombardment, black, the size of a font, and ticking slightly as it matures.</text>
    <choice text="Carry it home, very level" if="hero.strong" do="gain:vintage_cheese and nb_finds_keep+"
            reply="It is stored by itself, under sand."/>
    <choice text="Roll it home">
      <result weight="1" do="gain:vintage_cheese and nb_finds_keep+ and hero.hurt"
              reply="It rolls home. For part of the way, so does {hero}."/>
      <result weight="1" do="bread+15"
              reply="It goes off in the moat. There is fondue for a week."/>
    </choice>
    <choice text="Scrape off a little for supper" do="bread+10 and army-5"
            reply="Those who try it can see sounds."/>
  </event>

  <event name="last_horse" repeat="false" art="between">
    <conditions>
      <condition type="ActionCondition" action="forage">
        <failCondition multiplier="0"/>
        <successCondition score="5"/>
      </condition>
      <condition type="HeroTraitCondition" trait_name="brave">
        <successCondition multiplier="3"/>
      </condition>
    </conditions>
    <text>There is a large animal in the thistles, with a leg at each corner. The Vaunts have been the cavalry for twelve generations without seeing one, but {hero} is fairly sure.</text>
    <choice text="Walk up, and bow" if="hero.brave" do="gain:the_horse and nb_finds_keep+ and hope+5"
            reply="Sir Bevis has the words ready, handed down from father to son. They are “There, there.” He cannot get through them."/>
    <choice text="Lure it home, for the cavalry" do="gain:the_horse and nb_finds_keep+ and bread-15"
            reply="It takes every carrot in Tarry."/>
    <choice text="Lure it home, for Mrs Crumb" do="bread+25 and hope-10"
            reply="Sir Bevis has two helpings before anyone tells him."/>
  </event>

  <event name="parasol" repeat="false" art="between">
    <conditions>
      <condition type="ActionCondition" action="forage">
        <failCondition multiplier="0"/>
        <successCondition score="5"/>
      </condition>
      <condition type="HeroTraitCondition" trait_name="handy">
        <successCondition multiplier="3"/>
      </condition>
    </conditions>
    <text>It is Tuesday. {hero} had thought that it was Monday. The only cover is a dead inventor, holding an umbrella made of boiler plate.</text>
    <choice text="See where he went wrong" if="hero.handy" do="gain:iron_umbrella and nb_finds_keep+"
            reply="He had not opened it."/>
    <choice text="Take it and run" do="gain:iron_umbrella and nb_finds_keep+ and hero.hurt"
            reply="It weighs ninety pounds. The running is the weak part of the plan."/>
    <choice text="Hold out a sack" do="bread+15"
            reply="It is a good sack, and nearly survives."/>
  </event>

  <event name="fallen_boy" cooldown="90" art="between">
    <conditions>
      <condition type="ActionCondition" action="forage">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
      <condition type="HeroTraitCondition" trait_name="kind">
        <successCondition multiplier="3"/>
      </condition>
    </conditions>
    <text>One of theirs is lying under a ladder with a broken leg. He has been there since the Spring Assault, and did not like to make a fuss.</text>
    <choice text="Carry him to his own lines" if="hero.strong" do="neighbourly and hope+5"
            reply="His mother makes {hero} stay for lunch."/>
    <choice text="Splint it, and share lunch" do="neighbourly and bread-5"
            reply="He asks if it is true that you eat people. {hero} says that it has not come up."/>
    <choice text="Take him for ransom" do="gold+15 and hope-5"
            reply="They pay at once, in small coins, from a great many different jars."/>
  </event>

  <event name="duel_at_dawn" cooldown="90" art="between">
    <conditions>
      <condition type="ActionCondition" action="forage">
        <failCondition multiplier="0"/>
        <successCondition score="3"/>
      </condition>
      <condition type="HeroTraitCondition" trait_name="vain">
        <successCondition multiplier="3"/>
      </condition>
    </conditions>
    <text>The enemy's champion is out for his walk, and challenges {hero} to single combat. Both walls fill with people. Somebody is selling nuts.</text>
    <choice text="Accept">
      <result weight="3" if="hero.brave" do="army+15 and hope+10"
              reply="It lasts four hours, and is mostly saluting. The champion concedes on style."/>
      <result weight="2" if="hero.strong" do="army+15"
              reply="{hero} picks him up, and puts him somewhere else."/>
      <result weight="2" do="army-10 and hero.hurt"
              reply="It is over before the nuts have got round."/>
    </choice>
    <choice text="Agree to fall, for half the takings" if="hero.sly" do="gold+20 and army-5"
            reply="She dies so well that there is an encore."/>
    <choice text="Plead a previous engagement" do="army-5"
            reply="He quite understands, which is worse."/>
  </event>

  <event name="other_forager" cooldown="90" art="between">
    <conditions>
      <condition type="ActionCondition" action="forage">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
    </conditions>
    <role name="mate" test="mate.party and !mate.hurt"/>
    <text>{hero} finds a patch of wild turnips, and in it {mate}, off duty, eating one. There is a heap of tops. This has plainly been going on for years.</text>
    <choice text="Report the patch" do="bread+15 and mate.sulking"
            reply="The town has turnips. {mate} has a long memory."/>
    <choice text="Sit down and have one" do="hope+10"
            reply="They do not talk. It is the best afternoon that either has had."/>
  </event>

  <event name="pay_chest" cooldown="90" art="between">
    <conditions>
      <condition type="ActionCondition" action="forage">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
    </conditions>
    <text>The rain has uncovered a pay chest, forty yards from the enemy's pickets, in full view. It has a skeleton on each handle, pulling opposite ways.</text>
    <choice text="Dash for it" if="hero.quick" do="gold+20"
            reply="She is back before the first arrow, and sells that too."/>
    <choice text="Drag it, skeletons and all" if="hero.strong" do="gold+15"
            reply="They are buried together. Neither has let go."/>
    <choice text="Crawl out after dark">
      <result weight="1" do="gold+15"
              reply="It takes all night, and a good deal of thistle."/>
      <result weight="1" do="hero.hurt"
              reply="There are very nearly three skeletons."/>
    </choice>
  </event>

  <event name="scarecrows" cooldown="90" art="between">
    <conditions>
      <condition type="ActionCondition" action="forage">
        <failCondition multiplier="0"/>
        <successCondition score="3"/>
      </condition>
      <condition type="StateCondition" test="!dummies">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>{hero} stalks an enemy outpost for six hours. It is made of straw. So is the next. On the way back it appears that the enemy has been stalking them too.</text>
    <choice text="Bring them home, and enlist them" do="dummies and army+5"
            reply="They take the oath in silence, which is thought very fine."/>
    <choice text="Bring them home for the hen" do="bread+10"
            reply="She lays twice, out of surprise."/>
  </event>

  <!-- Priority 0 is below the usual 1, so this comes only when nothing else can. -->
  <event name="gleaning" art="between">
    <conditions>
      <condition type="ActionCondition" action="forage">
        <failCondition multiplier="0"/>
        <successCondition score="1" priority="0"/>
      </condition>
    </conditions>
    <text>The Between has been picked clean this year. {hero} has room in the basket for spent arrows or for nettles.</text>
    <choice text="Arrows" do="army+10"
            reply="Some have been shot so often that they know the way."/>
    <choice text="Nettles" do="bread+10"
            reply="Mrs Crumb says that the stinging is how you know it is doing you good."/>
  </event>
</events>
