<events>
  <event name="map" repeat="false">
    <conditions>
      <condition type="ActionCondition" action="scout">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
      <condition type="StateCondition" test="road below 40">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>{hero} has found your old map. It shows a short cut, a skull, and a ring where somebody put down a mug. Or that may be a lake.</text>
    <choice text="Read the thieves' marks on the back" if="hero.sly" do="road+4 and knees-2"
            reply='"Ignore front," they say, and give directions.'/>
    <choice text="Make for the skull" do="road+3 and knees-5"
            reply="It is a pub."/>
    <choice text="Cut across the mug ring">
      <result do="road+4 and knees-3"
              reply="It was a mug."/>
      <result do="road+2 and knees-6"
              reply="It was a lake."/>
    </choice>
  </event>

  <event name="park" repeat="false">
    <conditions>
      <condition type="ActionCondition" action="scout">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
      <condition type="StateCondition" test="road below 65">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>The road goes six miles round a duke's lawn. {hero} finds a gate in the wall, with a lock on it that cost more than your house.</text>
    <choice text="Have a word with the lock" if="hero.sly" do="road+4 and knees-3"
            reply="They turn out to have friends in common."/>
    <choice text="Climb over and unbolt it" do="road+3 and knees-6"
            reply="It was not locked."/>
    <choice text="Ask at the lodge" do="road+2 and knees-2"
            reply="You may cross one corner, if you do not look at the deer."/>
  </event>

  <event name="mule_field" repeat="false">
    <conditions>
      <condition type="ActionCondition" action="scout">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
    </conditions>
    <text>{hero} finds a mule in a field. Nobody is using her. Nobody, from her expression, has ever succeeded.</text>
    <choice text="Borrow her" do="mule and knees-2 and smoke+4"
            reply="She will pull for three nights. The mountain remembers how you borrow things."/>
    <choice text="Borrow her, and leave a receipt" if="hero.sly" do="mule and knees-2"
            reply="She will pull for three nights. The receipt is a lovely forgery."/>
    <choice text="Just use her field" do="road+3 and knees-3"
            reply="She sees you across it, at speed."/>
  </event>

  <event name="dungeon" repeat="false">
    <conditions>
      <condition type="ActionCondition" action="scout">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
      <condition type="StateCondition" test="road above 20">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>The Crypt of Unending Night goes right under the hill. {hero} finds that it now has a handrail and shuts at five.</text>
    <choice text="Use the old secret door" if="hero.sly" do="road+4 and knees-3"
            reply="It is marked Staff Only."/>
    <choice text="Take the tour" do="road+3 and knees-4"
            reply="The guide shows you where some vandals broke the altar. You all tut."/>
    <choice text="Try the bit with no handrail">
      <result do="road+5 and knees-4"
              reply="The traps have all rusted. You know how they feel."/>
      <result do="road+2 and knees-8"
              reply="The pit has been beautifully restored."/>
    </choice>
  </event>

  <event name="lost" repeat="false">
    <conditions>
      <condition type="ActionCondition" action="scout">
        <failCondition multiplier="0"/>
        <successCondition score="5"/>
      </condition>
      <condition type="HeroTraitCondition" trait_name="sly">
        <successCondition multiplier="0.2"/>
      </condition>
    </conditions>
    <text>{hero} has been following some promising footprints for three hours, and has just noticed that there are more of them each time round.</text>
    <choice text="Shout until found" do="road+2 and knees-3"
            reply="The others were behind the hedge, having lunch."/>
    <choice text="Climb a tree and look" do="road+3 and knees-7"
            reply="The way is quite plain from up there. The way down is quicker."/>
  </event>

  <event name="cottage" repeat="false">
    <conditions>
      <condition type="ActionCondition" action="scout">
        <failCondition multiplier="0"/>
        <successCondition score="3"/>
      </condition>
    </conditions>
    <text>The short cut runs through somebody's kitchen garden, and {hero} has an awful feeling of having been here before.</text>
    <choice text="Creep past the window" if="hero.sly" do="road+4 and knees-3"
            reply="Not a bean stirs."/>
    <choice text="Crawl through the cabbages" do="road+3 and knees-6"
            reply="It is not dignified, but neither was last time."/>
    <choice text="Come out and face the neighbourhood" do="road+2 and action:amends"
            reply="You are let through the garden, and told who else would like a word."/>
  </event>

  <event name="sphinx" repeat="false">
    <conditions>
      <condition type="ActionCondition" action="scout">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
      <condition type="StateCondition" test="road above 25">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>A sphinx guards the pass. "What goes on four legs in the morning," she begins, then sees {hero} leaning on a stick. "Oh. You'll have heard it."</text>
    <choice text="Let her finish, and get it wrong" if="hero.kind" do="road+4 and knees-2"
            reply="She is so pleased that she forgets to eat anybody."/>
    <choice text="Slip by while she thinks of another" if="hero.sly" do="road+4 and knees-2"
            reply="Behind you, something about a river and a cabbage."/>
    <choice text="&quot;Me. It's me&quot;" do="road+3 and knees-4"
            reply="She waves you through, and warns you about the step."/>
  </event>

  <event name="stash" repeat="false">
    <conditions>
      <condition type="ActionCondition" action="scout">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
    </conditions>
    <text>Under a split oak, {hero} finds the sack of temple spoons that you buried on the way down. Past it there is a dry stream bed, going your way.</text>
    <choice text="Keep the spoons, take the stream bed" do="road+3 and knees-4"
            reply="You clink."/>
    <choice text="Carry the spoons back to the temple" do="knees-5 and smoke-7 and nb_amends+"
            reply="The monks have been drinking soup with forks. The mountain eases."/>
    <choice text="Post them back, then take the stream" if="hero.sly" do="road+3 and knees-3 and smoke-5"
            reply="Down the temple chimney, one at a time. The mountain gives half marks."/>
  </event>

  <event name="barge" repeat="false">
    <conditions>
      <condition type="ActionCondition" action="scout">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
      <condition type="StateCondition" test="road below 75">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>{hero} finds a canal that was not here last time, and a bargee who will play anybody at cards for the fare.</text>
    <choice text="Play, with your own cards" if="hero.sly" do="road+4 and smoke+2"
            reply="Five queens, and a day afloat. The mountain can count."/>
    <choice text="Play fair">
      <result do="road+4"
              reply="You win. So that is what it feels like."/>
      <result weight="2" do="road+3 and knees-7"
              reply="You lose, and travel as the horse."/>
    </choice>
    <choice text="Follow the towpath" do="road+3 and knees-3"
            reply="It is flat. You could weep."/>
  </event>

  <event name="eagles" repeat="false">
    <conditions>
      <condition type="ActionCondition" action="scout">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
      <condition type="StateCondition" test="road above 45">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>{hero} finds the giant eagles, and asks whether they could not simply fly the thing to the top. The eagles say they get this a lot.</text>
    <choice text="Ask just for directions" do="road+3 and knees-3"
            reply="They are excellent directions, for a bird."/>
    <choice text="Mention knowing where they nest" if="hero.sly" do="road+4 and knees-2 and smoke+3"
            reply="You are carried over one gorge, coldly. The mountain takes their side."/>
  </event>

  <event name="wolves" repeat="false">
    <conditions>
      <condition type="ActionCondition" action="scout">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
      <condition type="StateCondition" test="road above 35">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>The quick way through the wood is full of wolves. {hero} recognises the oldest. Neither of them has many teeth.</text>
    <choice text="Pass downwind" if="hero.sly" do="road+4 and knees-3"
            reply="He pretends not to notice, and is grateful."/>
    <choice text="One more chase, for old times" do="road+4 and knees-7"
            reply="You both stop for breath at the same stump."/>
    <choice text="Keep to the edge of the wood" do="road+2 and knees-2"
            reply="There is a howl, and then some coughing."/>
  </event>

  <event name="vent" repeat="false">
    <conditions>
      <condition type="ActionCondition" action="scout">
        <failCondition multiplier="0"/>
        <successCondition score="6"/>
      </condition>
      <condition type="StateCondition" test="road above 65">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>{hero} finds a tunnel that leads straight up through the mountain. It is smooth, warm, and breathes out every few minutes.</text>
    <choice text="Count the breaths, then run" if="hero.sly" do="road+4 and knees-4"
            reply="It is just like a night watchman."/>
    <choice text="Just run">
      <result do="road+5 and knees-5"
              reply="It breathes out just behind you, which helps."/>
      <result do="road+3 and knees-8"
              reply="Eyebrows grow back."/>
    </choice>
    <choice text="Stuff it with the spare tent" do="knees-3 and smoke-7"
            reply="The smoke thins. The mountain sounds as if it has a cold."/>
  </event>

  <event name="hermit" repeat="false">
    <conditions>
      <condition type="ActionCondition" action="scout">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
      <condition type="StateCondition" test="road above 50">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>A hermit offers to tell {hero} the True Way. He seems let down that you only want the one to the top.</text>
    <choice text="Hear both" do="road+5 and knees-5"
            reply="One is to want nothing. The other is left at the dead tree. Both are heard cross-legged."/>
    <choice text="Follow him when he goes shopping" if="hero.sly" do="road+4 and knees-2"
            reply="He has a staircase."/>
  </event>

  <!-- seen_ asks whether an event has run, so one can follow from another. -->
  <event name="goblin_road" repeat="false">
    <conditions>
      <condition type="ActionCondition" action="scout">
        <failCondition multiplier="0"/>
        <successCondition score="12"/>
      </condition>
      <condition type="StateCondition" test="seen_goblins and road above 30">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>A goblin beckons {hero} from a drain. Word has gone round that you called on the Horde. There is a goods lift, if you wipe your feet.</text>
    <choice text="Wipe them" do="road+5"
            reply="There is music in it, but you cannot have everything."/>
  </event>

  <event name="look_ahead">
    <conditions>
      <condition type="ActionCondition" action="scout">
        <failCondition multiplier="0"/>
        <successCondition priority="0" score="1"/>
      </condition>
    </conditions>
    <text>{hero} goes to see what is behind the next hill.</text>
    <choice text="Wait for news">
      <result if="hero.sly" do="road+3 and knees-3"
              reply="A gap in a fence. It is a fresh gap."/>
      <result if="hero.sly" do="road+3 and knees-3"
              reply="A smugglers' path, and somebody's lunch."/>
      <result if="!hero.sly" do="road+2 and knees-4"
              reply="Another hill."/>
      <result if="!hero.sly" do="road+2 and knees-4"
              reply="{hero} comes back from the other direction, and will not discuss it."/>
    </choice>
  </event>
</events>
