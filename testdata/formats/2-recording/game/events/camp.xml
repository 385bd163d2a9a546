<events>
  <!-- endofturn is requested once a turn, for a random hero. With no text and no choices, an event is silent. -->
  <event name="quiet_night" do="food-8">
    <conditions>
      <condition type="ActionCondition" action="endofturn">
        <failCondition multiplier="0"/>
        <successCondition score="5"/>
      </condition>
    </conditions>
  </event>

  <!-- A role is filled by another present character who passes its test. -->
  <event name="cutpurse" repeat="false" do="food-8">
    <conditions>
      <condition type="ActionCondition" action="endofturn">
        <failCondition multiplier="0"/>
        <successCondition score="2"/>
      </condition>
      <condition type="HeroTraitCondition" trait_name="knave">
        <failCondition multiplier="0"/>
        <successCondition score="3"/>
      </condition>
    </conditions>
    <role name="mark" test="mark.wealth above 2"/>
    <text>{hero} has an eye on the purse of {mark}, the {mark.title}.</text>
    <choice text="Look away" do="mark.wealth-2 and food+10" reply="The next farm sells you a ham."/>
    <choice text="Have a word" do="!hero.knave"/>
  </event>

  <!-- Of the events that have a weight, only those of the highest priority are rolled for. -->
  <event name="home" do="end:home">
    <conditions>
      <condition type="ActionCondition" action="endofturn">
        <failCondition multiplier="0"/>
      </condition>
      <condition type="StateCondition" test="road=100">
        <failCondition multiplier="0"/>
        <successCondition priority="10" score="1"/>
      </condition>
    </conditions>
    <text>{hero} sees chimney smoke.</text>
  </event>

  <event name="starved" do="end:starved">
    <conditions>
      <condition type="ActionCondition" action="endofturn">
        <failCondition multiplier="0"/>
      </condition>
      <condition type="StateCondition" test="food=-1">
        <failCondition multiplier="0"/>
        <successCondition priority="5" score="1"/>
      </condition>
    </conditions>
    <text>{hero} turns the last sack inside out.</text>
  </event>
</events>
