<events>
  <event name="news"><text>The bridge is quiet again.</text></event>
</events>
