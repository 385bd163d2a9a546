<events>
  <!-- Like the opening, these three answer any request. Their priorities settle a tie: the summit comes first. -->
  <event name="summit" title="The summit">
    <conditions>
      <condition type="StateCondition" test="road=100">
        <failCondition multiplier="0"/>
        <successCondition priority="30" score="1"/>
      </condition>
    </conditions>
    <text>The summit. There is the hole, roaring, exactly the shape of a pig. Beside it is the small brass notice that you stood on last time to get a better grip. {hero} unties the ropes.</text>
    <choice text="Put it back" do="event:put_back"/>
    <choice text="Read the notice" do="event:notice"/>
    <choice text="Take one last look at the ruby" do="event:last_look"/>
  </event>

  <event name="notice" title="The notice">
    <text>{hero} rubs off thirty years of soot. It says PLEASE DO NOT REMOVE, in nine languages, with a diagram.</text>
    <choice text="It could have been clearer" do="event:put_back"/>
  </event>

  <event name="last_look" title="One last look">
    <text>It really is a very large ruby. {hero} can see all of you in it, thirty years younger, and red.</text>
    <choice text="Keep it" do="end:rich"
            reply="The roaring stops. The mountain is drawing breath."/>
    <choice text="No. Put it back" do="event:put_back"
            reply="It was worth asking."/>
  </event>

  <!-- An if picks the outcome, and a condition in braces picks the words. -->
  <event name="put_back" title="Putting it back">
    <text>You each take a corner, and bend at the knees, for the last time.</text>
    <choice text="Let go" do="if chipped then event:loose_fit else if nb_amends above 6 then end:forgiven else end:plugged"
            reply="{!chipped: It drops in with a click. {nb_amends above 6: In the hush you hear bells, all down the valley.|Far below, somebody shouts that it is about time.}}"/>
  </event>

  <event name="loose_fit" title="A loose fit">
    <text>The ruby drops in, and rattles. Steam whistles through the place where you chipped it. {hero} estimates that it wants about the weight of a person.</text>
    <choice text="Sit down" do="end:seated"
            reply="The whistling stops. You have been wanting to sit down for days."/>
    <choice text="Ask the valley for help" if="nb_amends above 6" locked="Needs {7-nb_amends, plural, one {one more apology} other {# more apologies}}"
            do="end:forgiven"
            reply="They come up with putty, all of them, complaining. It holds."/>
  </event>

  <event name="eruption" title="A hush" do="end:erupted">
    <conditions>
      <condition type="StateCondition" test="smoke=100">
        <failCondition multiplier="0"/>
        <successCondition priority="20" score="1"/>
      </condition>
    </conditions>
    <text>The smoke stops. The birds stop. {hero} has just begun to say that it seems to be clearing up when the top of the mountain goes by.</text>
    <choice text="Duck"/>
  </event>

  <event name="last_legs" title="The bench" do="end:retired">
    <conditions>
      <condition type="StateCondition" test="knees=0">
        <failCondition multiplier="0"/>
        <successCondition priority="10" score="1"/>
      </condition>
    </conditions>
    <text>There is a bench by the road. {hero} tries it, just to see. Then the rest of you try it. Somebody says "Right, then," and nothing happens.</text>
    <choice text="In a minute"/>
  </event>
</events>
