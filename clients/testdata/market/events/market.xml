<events>
  <event name="pedlar" title="The pedlar">
    <text>He opens his coat, and most of it is pockets.</text>
    <choice text="A lamp" note="It is said to light" if="coins>=5" locked="Needs 5 coins" do="coins-5"/>
    <choice text="A rope" note="2 coins" if="coins>=2" do="coins-2" reply="It has two ends."/>
    <choice text="Nothing"/>
    <choice text="The coat" if="trade=smith" locked="He sells it only to a smith"/>
  </event>
  <event name="borrow" title="A loan">
    <text>Everyone is here. Whom will you ask?</text>
    <choice each="who" text="Ask {who}" note="{who.wealth} to spare" if="who.wealth>0" locked="{who} is poor"
            do="lender=who and coins+1"/>
  </event>
  <event name="crossroads" title="The crossroads">
    <text>Five roads meet here.</text>
    <choice text="North" note="Uphill"/>
    <choice text="East"/>
    <choice text="South"/>
    <choice text="West"/>
    <choice text="Home"/>
  </event>
</events>
