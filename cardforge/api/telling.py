from cardforge.api.on_finding import logged_unless_given

teller = logged_unless_given
