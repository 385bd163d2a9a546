<events>
  <event name="archery">
    <conditions>
      <condition type="ActionCondition" action="compete">
        <failCondition multiplier="0"/>
        <successCondition score="hero.skill" multiplier="luck*2"/>
      </condition>
    </conditions>
  </event>
  <event name="wrestling">
    <conditions>
      <condition type="ActionCondition" action="compete"><successCondition score="1"/></condition>
    </conditions>
  </event>
  <event name="thirds">
    <conditions>
      <condition type="ActionCondition" action="share"><failCondition multiplier="0"/><successCondition score="1"/></condition>
      <condition type="StateCondition" test="coins"><successCondition score="-1/coins"/></condition>
      <condition type="StateCondition" test="coins"><successCondition score="-2/coins"/></condition>
    </conditions>
  </event>
</events>
