<events>
  <event name="sign"><text>You have {battle.health} of {battle.max_health}.</text><choice text="Go on"/></event>
  <event name="chest" do="relic:anchor">
    <text>A chest.</text>
    <choice text="Dig deeper" do="reward:curse"/>
  </event>
  <event name="market" do="shop:2 of common plus 2 of trinket for coins and reward:character"/>
  <event name="tally" do="a=relic(anchor) and b=relic(trinket) and c=character(witch) and d=cards(common) and e=upgradable(any)"/>
</events>
