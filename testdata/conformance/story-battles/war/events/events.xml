<events>
  <event name="news"><text>The news is {battle_won}.</text></event>
  <event name="feast"><text>{hero} feasts.</text></event>
</events>
