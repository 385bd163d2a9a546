<events>
  <event name="market" title="Market of {year}">
    <text>{lamp: Lit|Dark}{rope: , roped}.</text>
    <choice text="Buy" note="You have {coins}." if="coins>=5" locked="Needs 5 coins" do="coins-5"/>
    <choice each="who" text="Court {who}" note="{who.gender, select, f {She} other {He}} has {who.wealth}" if="who.wealth>2 and who!=lover" do="lover=who" reply="{lover} blushes."/>
    <choice text="Leave"/>
  </event>
  <event name="secret">
    <conditions>
      <condition type="ActionCondition" action="_secret">
        <failCondition multiplier="0"/>
        <successCondition score="coins*2" multiplier="support+1"/>
      </condition>
    </conditions>
    <text>Hush.</text>
  </event>
</events>
