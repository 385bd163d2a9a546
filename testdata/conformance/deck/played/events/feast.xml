<events>
  <event name="feast"/>
</events>
