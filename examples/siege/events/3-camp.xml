<events>
  <event name="spyglass" art="camp">
    <conditions>
      <condition type="ActionCondition" action="visit">
        <failCondition multiplier="0"/>
        <successCondition score="1" priority="5"/>
      </condition>
      <condition type="StateCondition" test="lens_wanted and glass_keep=0">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>The only lens in the Camp is in General Dally's telescope. {hero} finds him asleep beside it. It is trained on your nursery window, and he has been noting the children's birthdays.</text>
    <choice text="Unscrew it, and leave a pickled onion" if="hero.sly" do="glass_keep=1 and glass_wait"
            reply="He reports that Tarry has gone cloudy, and smells. The grinding will take a generation."/>
    <choice text="Wake him, and ask" if="hero.kind" do="glass_keep=1 and glass_wait and neighbourly"
            reply="“The poor chap!” he says. “We've been waving at him for &lt;i>years&lt;/i>.” The grinding will take a generation."/>
    <choice text="Grab it and run" do="glass_keep=1 and glass_wait and hero.hurt and army-10"
            reply="It costs six men to get {hero} back up the wall. The grinding will take a generation."/>
    <choice text="Leave your card, and an offer" do="glass_keep=1 and glass_wait and gold-20"
            reply="He sends it over in a cheese. The grinding will take a generation."/>
  </event>

  <event name="guest_tent" art="camp">
    <conditions>
      <condition type="ActionCondition" action="visit">
        <failCondition multiplier="0"/>
        <successCondition score="1" priority="4"/>
      </condition>
      <condition type="StateCondition" test="!has_marshal and has_ensign">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>{hero} finds the Marshal in the guest tent. She has fortified the bed. There is one guard, doing a jigsaw.</text>
    <choice text="Hide a piece, and wait" if="hero.sly" do="add_marshal and del_ensign and del_major and >_marshal_home"
            reply="He is still under the table when they reach the wall."/>
    <choice text="Carry her out, bed and all" if="hero.strong" do="add_marshal and del_ensign and del_major and army-10 and >_marshal_home"
            reply="The rearguard has a bad night. She conducts the retreat from the pillows."/>
    <choice text="Raise the alarm, and fight it out" do="battle:night_raid"/>
    <choice text="Leave her a file" do="army+5"
            reply="It is the one on drainage. She returns it with notes."/>
  </event>

  <event name="visiting_robin" repeat="false" art="camp">
    <conditions>
      <condition type="ActionCondition" action="visit">
        <failCondition multiplier="0"/>
        <successCondition score="1" priority="3"/>
      </condition>
      <condition type="StateCondition" test="robin_keep=1 and robin_gone">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>Robin is hanging out washing, and has a Camp accent already. There is a baby in a helmet. Robin asks {hero} whether you ever say anything.</text>
    <choice text="“Every day”" do="hope+10 and !empty_chair"
            reply="Robin sends back a very small sock, so that you can see the size."/>
    <choice text="“The Governor is very busy”" do="army+10"
            reply="“Yes,” says Robin. “Good. That's good.” A sheet is pegged out twice."/>
  </event>

  <event name="the_mouser" repeat="false" art="camp">
    <conditions>
      <condition type="ActionCondition" action="visit">
        <failCondition multiplier="0"/>
        <successCondition score="5"/>
      </condition>
      <condition type="HeroTraitCondition" trait_name="kind">
        <successCondition multiplier="3"/>
      </condition>
    </conditions>
    <text>A cat with one ear and the rank of sergeant has decided to follow {hero}. It has done eleven years in the enemy's granary, and feels that it is not appreciated.</text>
    <choice text="Tell it that it is" if="hero.kind" do="gain:sergeant_mog and nb_finds_keep+ and !rats"
            reply="It defects, riding in his hood."/>
    <choice text="Offer it terms" do="gain:sergeant_mog and nb_finds_keep+ and bread-10 and !rats"
            reply="It gets a fish a day and your chair."/>
    <choice text="Sell it back to them" do="gold+15"
            reply="It will remember your face. It will remember all twenty."/>
  </event>

  <event name="sallys_stall" repeat="false" art="camp">
    <conditions>
      <condition type="ActionCondition" action="visit">
        <failCondition multiplier="0"/>
        <successCondition score="12"/>
      </condition>
      <condition type="HeroTraitCondition" trait_name="sly">
        <failCondition multiplier="0"/>
      </condition>
    </conditions>
    <text>Sally's family has had a stall in the Camp since year 6, under a sign saying NOT FROM TARRY. Today the bailiffs have come. She can save the takings, or the list of everyone who owes her a favour.</text>
    <choice text="The list" do="gain:called_in_favour and nb_finds_keep+"
            reply="It includes both bailiffs."/>
    <choice text="The takings" do="gold+25"
            reply="She hands over every penny, and you see what it costs her."/>
  </event>

  <event name="bake_off" cooldown="90" art="camp">
    <conditions>
      <condition type="ActionCondition" action="visit">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
    </conditions>
    <text>{hero} is mistaken for the judge of the Regimental Cheese Show. There are ninety entries, and each is to be fired at you afterwards.</text>
    <choice text="Give first prize to the softest" do="army+10"
            reply="Within a year the whole dairy has gone over to Brie. Casualties plummet."/>
    <choice text="Give first prize to the biggest" do="bread+15 and army-5"
            reply="It takes the roof off the barracks, and feeds it until spring."/>
    <choice text="Be open to persuasion" if="hero.sly" do="gold+15"
            reply="There are eleven first prizes."/>
  </event>

  <event name="camp_school" repeat="false" art="camp">
    <conditions>
      <condition type="ActionCondition" action="visit">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
      <condition type="HeroTraitCondition" trait_name="learned">
        <successCondition multiplier="3"/>
      </condition>
    </conditions>
    <text>Through the wall of a tent, {hero} hears a history lesson. It seems that Tarry is full of poor loyal prisoners, held by wicked usurpers. The children are knitting socks for them.</text>
    <choice text="Copy out the textbook" if="hero.learned" do="gain:footnote and nb_finds_keep+"
            reply="Ibid finds that it is word for word the same as ours, with the pronouns changed, and has to breathe into a bag."/>
    <choice text="Pose as a loyal prisoner" do="bread+10 and hope+5"
            reply="{hero} comes home with forty socks, a bun, and a feeling that will not go away."/>
  </event>

  <event name="second_verse" repeat="false" art="camp" do="sfx_their_half">
    <conditions>
      <condition type="ActionCondition" action="visit">
        <failCondition multiplier="0"/>
        <successCondition score="5"/>
      </condition>
    </conditions>
    <text>Tarry's anthem has always stopped rather suddenly. In a beer tent, {hero} hears the enemy's, which has always started rather suddenly.</text>
    <choice text="Hum one, and then the other" do="hope+15 and sfx_whole_tune"
            reply="It is a coincidence, of course. {hero} hums it all the way home, and cannot make it come apart again."/>
    <choice text="Steal the bandsman's bugle" do="gain:wrong_bugle and nb_finds_keep+"
            reply="Their army obeys the same calls as yours. How careless of them."/>
  </event>

  <event name="recognised" cooldown="60" art="camp">
    <conditions>
      <condition type="ActionCondition" action="visit">
        <failCondition multiplier="0"/>
        <successCondition score="3"/>
      </condition>
      <condition type="HeroTraitCondition" trait_name="vain">
        <successCondition multiplier="3"/>
      </condition>
    </conditions>
    <text>“Here,” says a sergeant, “aren't you from Tarry?” The whole street turns to look at {hero}.</text>
    <choice text="“Aren't &lt;i>you&lt;/i>?”" if="hero.sly" do="gold+10"
            reply="He is taken away for questioning, and she minds his wallet."/>
    <choice text="“I am, and I defy you all!”" if="hero.brave" do="hope+10 and event:locked_up"
            reply="He gets a round of applause, and a cell."/>
    <choice text="Run">
      <result weight="3" if="hero.quick" do="army+5"
              reply="She does a lap of the arsenal on the way, and counts it."/>
      <result weight="1" do="army+5"
              reply="They are too polite to run indoors, and it is all tents."/>
      <result weight="2" do="event:locked_up"
              reply="There are guy ropes everywhere."/>
    </choice>
  </event>

  <!-- A direct call keeps the hero. The role is cast afresh. -->
  <event name="locked_up" art="camp">
    <role name="mate" test="mate.party and !mate.hurt"/>
    <text>{hero} is in the Camp's prison, a tent with bars painted on it. Escaping is considered very bad form. That night {mate} turns up outside, and coughs.</text>
    <choice text="Cut the canvas" do="hope+5 and !neighbourly"
            reply="General Dally sends a note. He is not angry, only disappointed."/>
    <choice text="Pay the fine" do="gold-15"
            reply="There is a receipt, and a mint."/>
    <choice text="Stay, and eat their food" do="del_hero and bread+10"
            reply="{hero} serves a life sentence, and sends parcels."/>
  </event>

  <event name="deserter" repeat="false" art="camp">
    <conditions>
      <condition type="ActionCondition" action="visit">
        <failCondition multiplier="0"/>
        <successCondition score="4"/>
      </condition>
    </conditions>
    <text>A corporal begs {hero} to smuggle him into Tarry. He has been trying to get in all his life, with a ladder, and it has only just struck him that he could ask.</text>
    <choice text="Bring him in the laundry" do="gain:keen_deserter and nb_finds_keep+ and bread-5"
            reply="He walks all round the town, which takes nine minutes. “Is there any more?” he says."/>
    <choice text="Tell him what it is like" if="hero.kind" do="neighbourly and hope+5"
            reply="He goes back to his wife, and is nicer to her."/>
  </event>

  <event name="wooden_cow" cooldown="120" art="camp">
    <conditions>
      <condition type="ActionCondition" action="visit">
        <failCondition multiplier="0"/>
        <successCondition score="3"/>
      </condition>
    </conditions>
    <text>The enemy is building a huge wooden cow, with a hatch. They have been leaving one at your gate every few years, and cannot think why it is never taken in.</text>
    <choice text="Tell them that the gate does not open" do="neighbourly and bread+10"
            reply="There is a long silence. They let {hero} have the sandwiches that were to go inside."/>
    <choice text="Saw through the legs" if="hero.handy" do="army+15"
            reply="It kneels, with forty men in it, in the middle of the General's speech."/>
    <choice text="Order one for firewood" do="gold+10 and hope+5 and army-5"
            reply="It is hauled up in pieces. One piece has a private in it."/>
  </event>

  <event name="market_day" art="camp">
    <conditions>
      <condition type="ActionCondition" action="visit">
        <failCondition multiplier="0"/>
        <successCondition score="1" priority="0"/>
      </condition>
    </conditions>
    <text>It is market day in the Camp. Nobody looks twice at {hero}, who has one of the usual faces.</text>
    <choice text="Buy flour" do="bread+15 and gold-10"
            reply="It is sold by the sack, or for a little more, delivered by catapult."/>
    <choice text="Sell souvenirs of Tarry" do="gold+10"
            reply="Bits of the wall do best. They have been trying to get some for ages."/>
  </event>
</events>
