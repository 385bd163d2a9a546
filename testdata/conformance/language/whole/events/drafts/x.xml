<no
