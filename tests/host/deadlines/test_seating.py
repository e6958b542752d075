"""Nobody gets two sets of secrets, and a host who plays is known to."""

from tests.cli.harness import HostTest

SECRET = ("new", "g", "--scenario", "brandywine-small", "--no-pictures")
PLAYERS = ("--seat", "british=b@example.org", "--seat", "american=a@example.org")


class HostsOwnAddress(HostTest):
    def setUp(self):
        super().setUp()
        self.environment["EMAIL"] = "Me <GERMAN+referee@example.org>"

    def test_the_seat_with_the_hosts_address_is_the_playing_host(self):
        self.assertIn("You play german", self.new("--no-pictures", seed=None).stdout)
        self.assertEqual([self.status()[key] for key in ("dice_mode", "host_plays")], ["host-plays", "german"])

    def test_any_of_the_hosts_addresses_counts_and_so_does_one_that_is_given_later(self):
        self.new("--no-pictures", "--from", "referee@example.org", seed=None)
        self.assertEqual(self.status()["host_plays"], "german")
        del self.environment["EMAIL"]
        self.new("--no-pictures", seed=None, game="h")
        self.assertIn("can foresee the dice", self.refused("set", "h", "--from", "entente@example.org"))
        self.pbem("set", "h", "--from", "entente@example.org", "--host-plays", "none")

    def test_it_makes_no_practice_game_against_a_person_unasked(self):
        seats = ("--seat", "heron=german@example.org", "--seat", "fox=f@example.org", "--seat", "stag=bot")
        self.assertIn("practice game", self.refused("new", "g", "--scenario", "three-crowns", *seats))

    def test_the_host_can_say_otherwise(self):
        self.new("--no-pictures", "--host-plays", "none", seed=None)
        self.assertEqual([self.status()[key] for key in ("dice_mode", "host_plays")], ["sealed", None])

    def test_a_host_in_every_seat_plays_alone_and_one_in_some_is_asked(self):
        own = ("--scenario", "open-table", "--seed", "practice",
               "--seat", "a=german+a@example.org", "--seat", "b=german+b@example.org")
        self.pbem("new", "g", *own)
        self.assertIsNone(self.status()["host_plays"])
        self.assertIn("--host-plays SEAT", self.refused("new", "h", *own, "--seat", "c=c@example.org"))

    def test_a_host_takes_a_seat_later_only_in_so_many_words(self):
        del self.environment["EMAIL"]
        self.new("--no-pictures", "--from", "me@example.org", seed=None)
        for command in (("set", "g", "--seat", "german=me@example.org"), ("handover", "g", "german", "me@example.org")):
            self.assertIn("--host-plays none", self.refused(*command))
            self.run_pbem(*command, "--host-plays", "german", status=2)
            self.pbem(*command, "--host-plays", "none")


class TwoPlaces(HostTest):
    def test_new_refuses_them_where_there_are_secrets_and_the_dice_count(self):
        for flags in (("--umpire", "B+x@example.org"), ("--seat", "american=b@example.org"),
                      ("--host-plays", "british", "--from", "me@example.org", "--umpire", "me@example.org")):
            self.assertIn("cannot be both", self.refused(*SECRET, *PLAYERS, *flags))
        self.pbem(*SECRET, *PLAYERS, "--umpire", "b@example.org", "--seed", "practice")
        self.new("--no-pictures", "--umpire", "german@example.org", game="open", seed=None)

    def test_set_and_handover_refuse_them_too(self):
        self.pbem(*SECRET, *PLAYERS, "--umpire", "u@example.org", "--spectator", "a@example.org")
        for command in (("set", "g", "--umpire", "a@example.org"), ("set", "g", "--seat", "british=u@example.org"),
                        ("set", "g", "--seat", "british=a+b@example.org"),
                        ("set", "g", "--seat", "british=new@example.org", "--umpire", "new@example.org"),
                        ("handover", "g", "british", "a@example.org"), ("handover", "g", "british", "u@example.org")):
            self.assertIn("cannot be both", self.refused(*command))
        self.pbem("handover", "g", "british", "b+phone@example.org")
