<events>
  <!-- endofturn is requested once a turn, for a random hero. An event with no text and no choices is
       silent: this one gives a weight to nothing happening. -->
  <event name="quiet_night">
    <conditions>
      <condition type="ActionCondition" action="endofturn">
        <failCondition multiplier="0"/>
        <successCondition score="3"/>
      </condition>
    </conditions>
  </event>

  <event name="bridge" title="The troll's bridge" repeat="false">
    <conditions>
      <condition type="ActionCondition" action="endofturn">
        <failCondition multiplier="0"/>
        <successCondition priority="3" score="1"/>
      </condition>
      <condition type="StateCondition" test="road above 34">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>At dusk you reach the troll's bridge. Last time you told him that a much fatter hero was coming along behind. He is still waiting. He asks {hero} if it will be long.</text>
    <choice text="Tell him the truth" do="smoke-7 and knees-4 and nb_amends+"
            reply="He sits down on your cart to take it in, and has to be pushed across. The smoke thins."/>
    <choice text='"Any minute now"' do="road+3 and smoke+5"
            reply="He waves you straight over, and straightens his napkin. The mountain growls."/>
  </event>

  <event name="dragon" title="The dragon" repeat="false">
    <conditions>
      <condition type="ActionCondition" action="endofturn">
        <failCondition multiplier="0"/>
        <successCondition priority="3" score="1"/>
      </condition>
      <condition type="StateCondition" test="road above 67">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>The dragon you slew is in. The arrangement was that she would lie low, for a tenth of the ruby. She lies down across the path, and asks {hero} how that is coming along.</text>
    <choice text="Chip off her tenth" do="chipped and road+4"
            reply="She gives you a lift up the cliff. The ruby looks rather less like a plug."/>
    <choice text="Show her who has forgiven you" if="nb_amends above 4" locked="Needs {5-nb_amends, plural, one {one more apology} other {# more apologies}}"
            do="road+3"
            reply='She reads the references twice. "&lt;i>You&lt;/i> lot?" she says, and moves her tail.'/>
    <choice text="Polish her hoard instead" do="knees-10 and smoke-5 and nb_amends+"
            reply="It takes all night, kneeling on coins. The mountain likes to see a debt paid."/>
    <!-- kill_ takes a character away for good. -->
    <choice text="Let Gerda settle it" if="has_gerda" do="kill_gerda and road+8 and event:last_stand"/>
  </event>

  <event name="last_stand" title="The last stand">
    <text>Gerda hands somebody her teeth, and says to run. You hear it going on behind you for miles. Then there is a landslide, and the ballad has one true verse.</text>
    <choice text="Take off your hats"/>
  </event>

  <event name="new_ballad" title="Second edition" repeat="false" do="!inc_rewrite">
    <conditions>
      <condition type="ActionCondition" action="endofturn">
        <failCondition multiplier="0"/>
        <successCondition priority="2" score="1"/>
      </condition>
      <condition type="StateCondition" test="inc_rewrite above 3">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>From a tavern down the valley comes a new song, "Three Idiots and a Plug". It is extremely catchy. {hero} comes out of it particularly badly.</text>
    <choice text="Join in the chorus" do="smoke-12 and knees-3"
            reply="It takes the legs from under you. The mountain shakes, but this seems to be laughter, and the smoke thins."/>
    <choice text="Put a pillow over your head" do="smoke-7"
            reply="The mountain hums it all night, and forgets to smoke."/>
  </event>

  <!-- "for quill" makes him the hero of the called event, whoever this request was for. -->
  <event name="creak" title="A creak" repeat="false">
    <conditions>
      <condition type="ActionCondition" action="endofturn">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
      <condition type="StateCondition" test="has_quill and road above 40">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>In the small hours the cart creaks. It is the creak of a cart that is being stolen very professionally.</text>
    <choice text="Light the lamp" do="event:old_habits for quill"/>
  </event>

  <event name="old_habits" title="Old habits">
    <text>{hero} is between the shafts in his socks. "I woke up and I was doing it," he says. He has got it nearly a mile, and by luck the right way.</text>
    <choice text="Sit up with him" do="road+2 and knees-5"
            reply="You talk about locks until dawn. He has never been caught by anyone he liked."/>
    <choice text="Tie him to his bed" do="road+2 and smoke+3"
            reply="He steals the rope. The mountain mutters."/>
    <choice text="Send him off to own up" do="del_quill and road+2 and smoke-15 and nb_amends+"
            reply="{hero} leaves for good, to find a magistrate with a free month. The mountain is stunned."/>
  </event>

  <event name="tremor" title="A tremor" repeat="false">
    <conditions>
      <condition type="ActionCondition" action="endofturn">
        <failCondition multiplier="0"/>
        <successCondition score="3"/>
      </condition>
      <condition type="StateCondition" test="road above 20">
        <failCondition multiplier="0"/>
      </condition>
      <condition type="StateCondition" test="smoke above 50">
        <successCondition multiplier="3"/>
      </condition>
    </conditions>
    <text>The ground shrugs. {hero} wakes to see the cart setting off for home by itself.</text>
    <choice text="Throw yourself under a wheel" do="knees-5"
            reply="It has always worked on the others."/>
    <choice text="Fetch it in the morning" do="road-3"
            reply="It has got as far as yesterday."/>
  </event>

  <event name="warning" title="Red sky at night" repeat="false">
    <conditions>
      <condition type="ActionCondition" action="endofturn">
        <failCondition multiplier="0"/>
        <successCondition priority="2" score="1"/>
      </condition>
      <condition type="StateCondition" test="smoke above 71">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>It is bright enough to read by tonight, and the light is red. {hero} reckons the mountain has three days left in it, unless somebody says sorry.</text>
    <choice text="March through the night" do="road+3 and knees-6"
            reply="At least you can see the road."/>
    <choice text="Shout apologies at it until dawn" do="smoke-6 and knees-5"
            reply="It lowers its voice to hear you."/>
    <choice text="Get some sleep"
            reply="You dream of kettles."/>
  </event>

  <event name="creaking" title="The owl" repeat="false">
    <conditions>
      <condition type="ActionCondition" action="endofturn">
        <failCondition multiplier="0"/>
        <successCondition priority="2" score="1"/>
      </condition>
      <condition type="StateCondition" test="knees below 26">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>An owl leaves the wood because of the noise your knees are making. {hero} says that without some rest and a hot dinner, this quest has about two days to live.</text>
    <choice text="Cut walking sticks" do="knees+5"
            reply="You agree to call them staves."/>
    <choice text="Lighten the cart and ride a bit" do="knees+9 and road-3"
            reply="It only rolls one way with you on it, but it is a lovely rest."/>
  </event>

  <!-- A repeating event can still vary: {~a|b} shows one of its texts. -->
  <event name="sulk" title="A reminder" cooldown="1">
    <conditions>
      <condition type="ActionCondition" action="endofturn">
        <failCondition multiplier="0"/>
        <successCondition priority="2" score="1"/>
      </condition>
      <condition type="StateCondition" test="turn above 3 and nb_amends below 3">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>A hot boulder lands beside {hero}'s pillow. The mountain has been counting your apologies, and {nb_amends, plural, =0 {is still waiting to begin} one {has got as far as one} other {has not needed long}}.</text>
    <choice text="Say that you have been busy" do="smoke+8"
            reply="{~A second boulder lands on the kettle. The smoke thickens.|The smoke thickens, into a shape that you pretend not to recognise.}"/>
    <choice text="Promise to call on someone tomorrow" do="smoke+6 and knees-2"
            reply="You sleep standing up, ready to dodge. The smoke thickens anyway."/>
  </event>

  <event name="storm" title="Rain" repeat="false">
    <conditions>
      <condition type="ActionCondition" action="endofturn">
        <failCondition multiplier="0"/>
        <successCondition score="3"/>
      </condition>
    </conditions>
    <text>Rain, at midnight. There is one tarpaulin, and {hero} points out that the ruby is under it.</text>
    <choice text="It is a rock. Take the tarpaulin" do="knees+3 and smoke+3"
            reply="You sleep dry. The mountain sees how you keep its things."/>
    <choice text="Leave it tucked in" do="colds and smoke-5"
            reply="The mountain is touched. You will be sneezing for three nights."/>
  </event>

  <event name="rivals" title="The next generation" repeat="false">
    <conditions>
      <condition type="ActionCondition" action="endofturn">
        <failCondition multiplier="0"/>
        <successCondition score="3"/>
      </condition>
      <condition type="StateCondition" test="road above 20">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>Three young adventurers share your fire. They tell {hero} of their plan to steal the great pearl from the bottom of the reservoir.</text>
    <choice text="Ask them what it is for" do="smoke-5"
            reply="There is a long silence. One of them says he might try dentistry. The mountain settles."/>
    <choice text="Sell them your old rope" do="knees+5 and smoke+3"
            reply="It pays for a cushion each. The mountain rumbles at you."/>
  </event>

  <event name="death" title="A stranger" repeat="false">
    <conditions>
      <condition type="ActionCondition" action="endofturn">
        <failCondition multiplier="0"/>
        <successCondition score="3"/>
      </condition>
      <condition type="StateCondition" test="turn above 5">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>A tall, thin stranger is warming his hands at the embers. "Not tonight," he tells {hero}. "I am only here early for the volcano."</text>
    <choice text="Ask him for a short cut" do="road+3 and knees-3"
            reply="He knows them all. You take the one he does not recommend."/>
    <choice text="Offer him the last biscuit" do="smoke-5"
            reply="Nobody ever does. He says he will see about being held up, and the smoke thins."/>
  </event>

  <event name="hamper" title="The hamper" repeat="false">
    <conditions>
      <condition type="ActionCondition" action="endofturn">
        <failCondition multiplier="0"/>
        <successCondition score="6"/>
      </condition>
      <!-- A name that starts nb_ is a counter. Each real apology adds 1 to this one, which the player sees. -->
      <condition type="StateCondition" test="nb_amends above 3">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>Somebody has left a hamper by the cart. The note says, "We still think you are awful." {hero} finds a pie in it, and hand-knitted knee warmers.</text>
    <choice text="Be awful, in comfort" do="knees+8"
            reply="They have guessed the sizes from the statue, but it is kindly meant."/>
  </event>
</events>
