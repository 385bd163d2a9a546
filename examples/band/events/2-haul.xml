<events>
  <!-- Each condition succeeds or fails. A multiplier of 0 on failure makes it required.
       A choice with an if is offered only when that holds. With locked, other heroes see it greyed, and why. -->
  <event name="gate" title="The turnpike" repeat="false" do="hero.ache+">
    <conditions>
      <condition type="ActionCondition" action="haul">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
      <condition type="StateCondition" test="road below 35">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>The turnpike keeper has rates for pigs, and rates for jewellery. He walks round the cart twice and asks {hero} which this is.</text>
    <choice text="Lift it over the gate" if="hero.strong" locked="{hero} is not strong enough" do="road+4 and knees-4"
            reply="He has no rate for that."/>
    <choice text="Oink, without moving {hero.gender=f: her|his} lips" do="road+3 and knees-4 and smoke+3"
            reply="A penny. Far off, the mountain hears itself described as livestock."/>
    <choice text="Go round by the fields" do="road+3 and knees-6"
            reply="They have just been ploughed."/>
  </event>

  <!-- After a choice, one of its results is rolled by weight, from those whose if holds. -->
  <event name="ford" title="The ford" repeat="false" do="hero.ache+">
    <conditions>
      <condition type="ActionCondition" action="haul">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
    </conditions>
    <text>The ballad says you leapt this river. {hero} stands at the ford with the cart, and remembers that there was a ferry.</text>
    <choice text="Wade it">
      <result weight="3" if="hero.strong" do="road+4 and knees-5"
              reply="The river goes round {hero}."/>
      <result weight="2" if="!hero.strong" do="road+3 and knees-7"
              reply="{hero} arrives on the far bank some time after the cart."/>
      <result do="road+4 and knees-4 and colds"
              reply="You are all across, all soaked, and all sneezing."/>
    </choice>
    <choice text="Trudge up to the ferry" do="road+3 and knees-4"
            reply="The ferryman asks why you don't just leap it."/>
  </event>

  <!-- Scores add: this one is 2 for most heroes, and 2 + 6 for one with a bad back. -->
  <event name="twinge" title="A twinge" repeat="false" do="hero.ache+">
    <conditions>
      <condition type="ActionCondition" action="haul">
        <failCondition multiplier="0"/>
        <successCondition score="2"/>
      </condition>
      <condition type="HeroTraitCondition" trait_name="frail">
        <successCondition score="6"/>
      </condition>
    </conditions>
    <text>{hero} bends to the shafts, and something in {hero.gender=f: her|his} lower back makes a small, clear announcement.</text>
    <choice text="Tell it who is in charge" if="hero.strong" locked="{hero} is not strong enough"
            do="road+4 and knees-5"
            reply="It withdraws the remark."/>
    <choice text="Ignore it" do="road+4 and knees-8"
            reply="It makes several more."/>
    <choice text="Push backwards, sitting down" do="road+3 and knees-4"
            reply="It is slow, but you get to see where you have been."/>
  </event>

  <!-- Multipliers multiply: the score of 3 is doubled for a proud hero, and halved for any other. -->
  <event name="scouts" title="An admirer" repeat="false" do="hero.ache+">
    <conditions>
      <condition type="ActionCondition" action="haul">
        <failCondition multiplier="0"/>
        <successCondition score="3"/>
      </condition>
      <condition type="HeroTraitCondition" trait_name="proud">
        <failCondition multiplier="0.5"/>
        <successCondition multiplier="2"/>
      </condition>
    </conditions>
    <text>A young hero, all teeth and shoulders, asks if {hero} needs help crossing the road. He has a picture of you at home. He does not recognise you from it.</text>
    <choice text="Let him push" do="road+3 and knees-2"
            reply='He lasts a mile, and calls you "dear".'/>
    <choice text="Put him on the cart and push both" if="hero.strong" locked="{hero} is not strong enough"
            do="road+4 and knees-6"
            reply="He has gone very quiet."/>
    <choice text="Tell him who you are" do="road+3 and knees-3 and smoke+3"
            reply="He sings all forty verses as he pushes. The mountain smoulders through every one."/>
  </event>

  <!-- A role is filled by a present character, other than the hero, who passes its test. -->
  <event name="wheel" title="The wheel" repeat="false" do="hero.ache+">
    <conditions>
      <condition type="ActionCondition" action="haul">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
    </conditions>
    <role name="friend" test="friend.band"/>
    <text>A wheel comes off. {friend} says it looked loose this morning, and had been wondering whether to mention it.</text>
    <choice text="Be the wheel" if="hero.strong" locked="{hero} is not strong enough" do="road+4 and knees-6"
            reply="{hero} carries that corner to the next smithy."/>
    <choice text="Have {friend} mend it" do="road+3 and knees-4"
            reply="It goes back on, with one piece left over."/>
    <!-- action: makes a new request, and "for" gives it to somebody else. It does not use up their turn. -->
    <choice text="Let {friend} haul, then" do="knees-2 and action:haul for friend"
            reply="{hero} kicks the wheel back on, and hands over the shafts in silence."/>
  </event>

  <event name="jeweller" title="An offer" repeat="false" do="hero.ache+">
    <conditions>
      <condition type="ActionCondition" action="haul">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
      <condition type="StateCondition" test="road above 15 and road below 85">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>A jeweller falls in beside {hero}. One chip off the edge, he says, and you could all ride in his coach. Who would miss it? It is not as if it has to fit anything.</text>
    <choice text="Just a small chip" do="road+8 and knees+5 and chipped"
            reply="The coach has cushions. The ruby has a notch."/>
    <choice text="It has to fit something" do="road+3 and knees-6"
            reply="He drives alongside for an hour, being comfortable."/>
  </event>

  <event name="hill" title="Downhill" repeat="false" do="hero.ache+">
    <conditions>
      <condition type="ActionCondition" action="haul">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
    </conditions>
    <text>A downhill stretch, at last. {hero} looks at the slope, then at the cart, and has the idea of a much younger person.</text>
    <choice text="Climb on and let go">
      <result weight="3" do="road+6 and knees-3"
              reply="Four miles in five minutes. Somebody whoops."/>
      <result weight="2" do="road+3 and knees-8 and event:henhouse"/>
    </choice>
    <choice text="Walk it down on a rope" do="road+3 and knees-5"
            reply="Downhill is worse on the knees. Nobody tells you that."/>
  </event>

  <event name="henhouse" title="The henhouse">
    <text>The cart stops in a henhouse. {hero} stops a little further on. A farmer is coming across the yard, rolling up her sleeves.</text>
    <choice text="Stay and rebuild it" do="knees-4 and smoke-5 and nb_amends+"
            reply="It is the first thing you have ever stayed to rebuild. The mountain notices."/>
    <choice text="Leave, as in the old days" do="road+3 and smoke+4"
            reply="The mountain sends up a puff of recognition."/>
  </event>

  <event name="statue" title="The monument" repeat="false" do="hero.ache+">
    <conditions>
      <condition type="ActionCondition" action="haul">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
      <condition type="StateCondition" test="road below 60">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>The street is blocked by a statue of you. {hero} cannot get the cart past its calves, which are magnificent.</text>
    <choice text="Push it over" if="hero.strong" locked="{hero} is not strong enough"
            do="road+4 and knees-5 and smoke-3"
            reply="It was hollow. The mountain seems to like that."/>
    <choice text="Take the back alleys" do="road+3 and knees-6"
            reply="There are steps. There are always steps."/>
  </event>

  <!-- A negative score counts against: 4 - 4 leaves no chance that a strong hero sticks in the mud. -->
  <event name="mud" title="Mud" repeat="false" do="hero.ache+">
    <conditions>
      <condition type="ActionCondition" action="haul">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
      <condition type="HeroTraitCondition" trait_name="strong">
        <successCondition score="-4"/>
      </condition>
    </conditions>
    <text>The cart sinks to the axles. {hero} heaves, and sinks to match. Some cows come over to watch.</text>
    <choice text="Levitate it" if="hero.wizard" do="road+3 and knees-5"
            reply="It rises one inch, and the weight goes to the wizard. They leave that out of the prospectus."/>
    <choice text="Dig" do="road+3 and knees-6"
            reply="The cows stay to the end."/>
    <choice text="Shout for somebody stronger" do="road+2 and knees-4"
            reply="A milkmaid does it with one hand."/>
  </event>

  <event name="bandits" title="A hold-up" repeat="false" do="hero.ache+">
    <conditions>
      <condition type="ActionCondition" action="haul">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
      <condition type="StateCondition" test="road above 25">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>Bandits. Their chief explains to {hero} that they will be taking the ruby, and that there is no need for anyone to get up.</text>
    <choice text="Point out that it weighs a ton" do="road+3 and knees-2"
            reply="They try it for half a mile, luckily the right way, and then go home."/>
    <choice text="Get up" if="hero.strong" locked="{hero} is not strong enough" do="road+4 and knees-5"
            reply="The ones who can walk are allowed to push."/>
    <choice text="Run for it, with the cart" do="road+4 and knees-8"
            reply="They follow at a stroll, and then feel bad about it."/>
  </event>

  <event name="pilgrims" title="The other way" repeat="false" do="hero.ache+">
    <conditions>
      <condition type="ActionCondition" action="haul">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
      <condition type="StateCondition" test="road above 35">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>A line of families is coming down the road with their beds on their backs. A small girl asks {hero} why you are going <i>towards</i> it.</text>
    <choice text='"Because it is our fault"' if="!hero.proud" locked="{hero} is too proud"
            do="road+3 and knees-5 and smoke-5"
            reply='"Well, hurry up," she says. The mountain could not have put it better.'/>
    <choice text='"Because we are heroes"' do="road+5 and knees-5 and smoke+3"
            reply="It puts a spring in the step, and a cloud on the mountain."/>
    <choice text="Save breath for pushing" do="road+3 and knees-5"
            reply="She tells her mother that old people are rude."/>
  </event>

  <event name="stairs" title="The Thousand Steps" repeat="false" do="hero.ache+">
    <conditions>
      <condition type="ActionCondition" action="haul">
        <failCondition multiplier="0"/>
        <successCondition score="6"/>
      </condition>
      <condition type="StateCondition" test="road above 60">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>The Thousand Steps of Doom. {hero} recalls that the bard rounded the number, and now recalls that he rounded it down.</text>
    <choice text="Two at a time" if="hero.strong" locked="{hero} is not strong enough" do="road+5 and knees-6"
            reply="One thousand four hundred and six. Seven hundred and three, that way."/>
    <choice text="One at a time" do="road+3 and knees-6"
            reply="There is a bench halfway, in memory of someone who needed a bench halfway."/>
  </event>

  <event name="cinders" title="Cinders" repeat="false" do="hero.ache+">
    <conditions>
      <condition type="ActionCondition" action="haul">
        <failCondition multiplier="0"/>
        <successCondition score="6"/>
      </condition>
      <condition type="StateCondition" test="road above 70">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>It has begun to rain cinders. The ruby is humming, and tugging at its ropes like a dog that knows the street. {hero} can barely hold it.</text>
    <choice text="Let it pull" do="road+5 and knees-7"
            reply="{hero} does the last furlong lying down."/>
    <choice text="Tell it to heel" do="road+3 and knees-4"
            reply="It sulks, but it heels."/>
  </event>

  <event name="customs" title="Anything to declare" repeat="false" do="hero.ache+">
    <conditions>
      <condition type="ActionCondition" action="haul">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
      <condition type="StateCondition" test="road above 45">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>The old border post. Thirty years ago you declared the ruby as a ham. The same officer asks {hero} whether you are bringing the ham back.</text>
    <choice text="&quot;It didn't agree with us&quot;" do="road+5 and knees-4 and smoke+2"
            reply="He stamps it. The mountain has been called a lot of things this week."/>
    <choice text="Fill in the correct form" do="road+3 and knees-4 and smoke-3"
            reply="There is a box for it. The mountain likes things done properly."/>
  </event>

  <event name="goats" title="The ledge" repeat="false" do="hero.ache+">
    <conditions>
      <condition type="ActionCondition" action="haul">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
      <condition type="StateCondition" test="road above 55">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>The path narrows to a ledge, with a goat on it. The goat has the right of way, and {hero} has a ton of ruby.</text>
    <choice text="Move the goat" if="hero.strong" locked="{hero} is not strong enough" do="road+5 and knees-5"
            reply="It is set down behind you, still chewing, facing a different view."/>
    <choice text="Go on two wheels" do="road+4 and knees-6"
            reply="Nobody breathes until the next county."/>
    <choice text="Wait for it to finish" do="road+3 and knees-2"
            reply="It is eating the map, so this does not take long."/>
  </event>

  <event name="old_rut" title="The old rut" repeat="false" do="hero.ache+">
    <conditions>
      <condition type="ActionCondition" action="haul">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
      <condition type="StateCondition" test="road above 65">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>{hero} finds the groove that the ruby made on its way down. Beside it, baked into the clay, are your own footprints, a long way apart. You were skipping.</text>
    <choice text="Match them, stride for stride" do="road+6 and knees-8"
            reply="It can still be done. It cannot be done twice."/>
    <choice text="Put a wheel in the groove" do="road+4 and knees-4"
            reply="You leave a second set of prints, closer together."/>
  </event>

  <!-- Every haul adds to hero.ache, and every rest clears it. Priority 2 outranks the usual 1.
       With cooldown="1", this sits out the rest of its turn and the next. -->
  <event name="aching" title="Seized up" cooldown="1">
    <conditions>
      <condition type="ActionCondition" action="haul">
        <failCondition multiplier="0"/>
        <successCondition priority="2" score="1"/>
      </condition>
      <condition type="StateCondition" test="hero.ache above 3">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>{hero} has hauled too long without a day's rest, and has set in the shape of a {hero.gender=f: woman|man} pushing a cart.</text>
    <choice text="Rest today instead" do="action:camp"/>
    <choice text="It is a useful shape" do="road+3 and knees-10"
            reply="It will go on hurting like this until {hero} takes a turn at the cooking."/>
  </event>

  <!-- Priority 0 makes a fallback: it runs only when nothing else can, so the action never brings nothing. -->
  <event name="long_haul" title="The long haul" do="hero.ache+">
    <conditions>
      <condition type="ActionCondition" action="haul">
        <failCondition multiplier="0"/>
        <successCondition priority="0" score="1"/>
      </condition>
    </conditions>
    <text>{hero} takes the shafts. The ruby has not got any lighter.</text>
    <choice text="Lean into it" do="if hero.strong then road+4 and knees-5 else road+3 and knees-6"
            reply="{hero.strong: {~{hero} overtakes a funeral, and offers it a lift.|A good day's pull, on language alone.}|{~{hero} is overtaken by a funeral.|By dusk you can no longer quite read the milestone you started from.}}"/>
  </event>
</events>
