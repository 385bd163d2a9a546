<events>
  <!-- An event with no conditions runs only when an outcome calls it, as the opening in cardloom.toml does.
       Setting unplugged starts the lasting effect of that name: see deck/effects.csv. -->
  <event name="opening" title="Thirty years on" do="unplugged">
    <text>Thirty years ago you stole a ruby the size of a pig from the top of Old Grumble. There is a ballad. It now appears that Old Grumble is a volcano, and that the ruby was the plug.</text>
    <choice text="We had better put it back" do="event:briefing"/>
    <choice text="It was like that when we found it" do="event:briefing"
            reply="It is in the chorus."/>
  </event>

  <event name="briefing" title="The plan">
    <text>Fill the <b>Road</b> to reach the summit. You lose if your <b>Knees</b> run out, or if the <b>Smoke</b> fills, and it rises every night. Rest mends knees. <b>Apologies</b> calm the mountain, which has heard the ballad.</text>
    <choice text="And who does what?" do="event:roll_call"/>
  </event>

  <event name="roll_call" title="The band">
    <text>One job a day each. Gerda can carry anything, but cannot say sorry. Quill can get in anywhere, but must not lift. Mungo can cook, and look wretched. All work wears the knees, and haulers need a day off now and then.</text>
    <choice text="Set off" do="road+3"
            reply="{hero} kicks the chock from under the cart. It is downhill as far as the gate."/>
  </event>
</events>
