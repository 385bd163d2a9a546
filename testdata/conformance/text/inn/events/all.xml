<event name="pedlar" title="{war: A looter|A pedlar}">
  <conditions><condition type="ActionCondition" action="_knock"/></conditions>
  <text>He has {coins&lt;2: <i>nothing</i>|lamps} for you.</text>
  <choice text="Pay {coins*2}" note="{coins, plural, one {# coin} other {# coins}} left"/>
  <choice text="Buy" if="coins>=5" locked="Needs {5-coins} more"/>
  <choice text="Greet {who}" each="who" reply="{who.gender, select, f {She} other {He}} nods."/>
</event>
