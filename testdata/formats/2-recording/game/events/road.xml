<events>
  <!-- Scores add and multipliers multiply. A multiplier of 0 on failure makes a condition required. -->
  <event name="trail">
    <conditions>
      <condition type="ActionCondition" action="scout">
        <failCondition multiplier="0"/>
        <successCondition score="3"/>
      </condition>
    </conditions>
    <text>{hero} finds a fork in the trail.</text>
    <choice text="Keep to the valley" do="road+5"/>
    <choice text="Try the ridge">
      <result weight="2" do="road+15" reply="It saves a day."/>
      <result weight="1" do="event:lost"/>
    </choice>
  </event>

  <!-- With no conditions, an event runs only when an outcome calls it. -->
  <event name="lost" do="food-10">
    <text>The fog comes down, and {hero} walks in a circle until supper.</text>
  </event>

  <!-- A condition with no failCondition only tips the odds. -->
  <event name="deer" cooldown="1">
    <conditions>
      <condition type="ActionCondition" action="forage">
        <failCondition multiplier="0"/>
        <successCondition score="1"/>
      </condition>
      <condition type="HeroTraitCondition" trait_name="tracker">
        <successCondition score="4"/>
      </condition>
    </conditions>
    <text>{hero} sights a deer.</text>
    <choice text="Shoot" do="food+5?20"/>
    <choice text="Follow it to water" if="hero.tracker" do="food+5 and road+5"/>
  </event>

  <event name="berries" do="food+4">
    <conditions>
      <condition type="ActionCondition" action="forage">
        <failCondition multiplier="0"/>
        <successCondition score="2"/>
      </condition>
    </conditions>
    <text>{hero} comes back with a hatful of berries.</text>
  </event>
</events>
