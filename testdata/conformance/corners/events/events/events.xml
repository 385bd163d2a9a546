<events>
  <event name="drip" do="drips+ and action:drip">
    <conditions>
      <condition type="ActionCondition" action="drip"><failCondition multiplier="0"/><successCondition score="1"/></condition>
      <condition type="StateCondition" test="drips below limit"><failCondition multiplier="0"/></condition>
    </conditions>
  </event>
  <event name="once_a_turn" cooldown="0">
    <conditions><condition type="ActionCondition" action="ring"><successCondition score="1"/></condition></conditions>
  </event>
  <event name="speck">
    <conditions><condition type="ActionCondition" action="sift"><successCondition score="0.000000000001" multiplier="0.000000000001"/></condition></conditions>
  </event>
  <event name="mote">
    <conditions><condition type="ActionCondition" action="sift"><successCondition score="0.000000000003" multiplier="0.000000000001"/></condition></conditions>
  </event>
  <event name="boulder">
    <conditions><condition type="ActionCondition" action="lift"><successCondition score="10000000000"/></condition></conditions>
  </event>
  <event name="door" do="knocks+ and event:hall">
    <text>A door.</text>
    <choice text="Open it" do="event:stairs and add_dog" reply="{hero} goes in, after {knocks} knock."/>
  </event>
  <event name="hall"><text>A hall.</text></event>
  <event name="stairs"><text>Stairs.</text></event>
  <event name="cliff" do="end:fell"><text>A cliff.</text></event>
</events>
