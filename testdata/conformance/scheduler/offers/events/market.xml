<events>
  <event name="stall" title="{hero} at the stall">
    <conditions><condition type="ActionCondition" action="shop"><successCondition score="1"/></condition></conditions>
    <text>What will it be?</text>
    <choice text="A rope" note="You have {coins}." if="coins>=2" do="coins-2"/>
    <choice text="A lamp" note="It lights." if="coins>=5" locked="Needs 5 coins, not {coins}" do="coins-5"/>
    <choice text="A crown" if="coins>=100"/>
    <choice text="Nothing"/>
  </event>
  <event name="toll">
    <text>Pay to pass.</text>
    <choice text="Pay" if="coins>=9" locked="Too dear" do="coins-9"/>
  </event>
  <event name="heading" title="Spring"/>
  <event name="borrow">
    <conditions><condition type="ActionCondition" action="borrow"><successCondition score="1"/></condition></conditions>
    <text>From whom?</text>
    <choice each="who" text="Ask {who}" note="{who.wealth} to spare" if="who.wealth>2" locked="{who} is poor"
            do="who.wealth-1 and coins+1 and event:thanks" reply="{who} is left with {who.wealth}."/>
    <choice text="From nobody"/>
  </event>
  <event name="thanks">
    <role name="who"/>
    <text>{hero} thanks {who}.</text>
    <choice text="Listen" do="action:_gossip"/>
  </event>
  <event name="elect">
    <role name="judge" test="judge.wealth=4"/>
    <choice each="winner" text="{judge} names {winner}" if="winner.wealth>coins" do="winner.wealth+10"/>
  </event>
  <event name="gossip">
    <conditions><condition type="ActionCondition" action="_gossip"><successCondition score="1"/></condition></conditions>
    <text>Have you heard?</text>
  </event>
</events>
