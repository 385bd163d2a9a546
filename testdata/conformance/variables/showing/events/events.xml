<events><event name="caller"><text>Who is there?</text></event></events>
