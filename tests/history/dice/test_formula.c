#include "support/check.h"

#include "pbem/files/io/unicode.h"
#include "pbem/history/dice/dice.h"

static void assert_throw(int number, const char *seed, const char *seal, const char *cut, const int faces[6])
{
    static const int sides[] = {6, 6, 6, 10, 100, 12};
    assert_string_equal(practice_seed("tongeren", number).digits, seed);
    assert_string_equal(sha256_text(seed).digits, seal);
    for (int i = 0; i < COUNT_OF(sides); i++)
        assert_int_equal(die_face(seed, cut, i + 1, sides[i]), faces[i]);
}

static void the_published_check_values_hold(void **state)
{
    (void)state;
    const char *seed = "a98295a6b8051526054dfae1df23847f13f7666ffe8a128e50c0a310b773ec2a";
    const char *seal = "de2a5bfad3a104674916b6047f48e23597bbd6205f099e687f1198a6434a551d";
    assert_throw(1, seed, seal, "", (const int[]){2, 2, 5, 3, 82, 4});
    assert_throw(1, seed, seal, "blücher-1815", (const int[]){6, 5, 4, 2, 20, 6});
    seed = "ee2ed3b30de80c8843081a2679788ff37cc0238678c704142556ebe7b6c69a14";
    seal = "61443569caa76419266bb1223a428486f104185a75444bcd65a3e7ebbeb398d6";
    assert_throw(2, seed, seal, "", (const int[]){2, 4, 1, 1, 78, 7});
    assert_throw(2, seed, seal, "blücher-1815", (const int[]){4, 2, 2, 8, 94, 7});
}

static void a_cut_is_lower_case_nfc_with_single_hyphens(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"Blücher 1815!", "blücher-1815"},
        {"BLU\xCC\x88"
         "CHER  1815",
         "blücher-1815"},
        {" --wet, tuesday__in Ghent-- ", "wet-tuesday-in-ghent"},
        {"Бородино", "бородино"},
        {"'; $(rm) `x`", "rm-x"},
        {"?!", ""},
    };
    SCOPED_ARENA(arena);
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(cut_normalise(&arena, cases[i][0]), cases[i][1]);
}

static void a_normal_cut_stays_as_it_is(void **state)
{
    (void)state;
    for (gunichar character = 1; character < 0x3000; character++) {
        SCOPED_ARENA(arena);
        char text[16] = "a";
        g_unichar_to_utf8(character, text + 1);
        const char *cut = cut_normalise(&arena, text);
        assert_string_equal(cut_normalise(&arena, plain_punctuation(&arena, cut)),
                            cut_normalise(&arena, plain_punctuation(&arena, text)));
    }
}

/* RFC 8032, section 7.1, test 1. */
static void signatures_are_ed25519(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    const struct hex secret = {"9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60"};
    const struct hex key = public_key_of(&secret);
    const char *signature = sign_text(&arena, &secret, "");
    assert_string_equal(key.digits, "d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a");
    assert_string_equal(signature, "e5564300c360ac729086e2cc806e828a84877f1eb8e5d974d873e06522490155"
                                   "5fb8821590a33bacc61e39701cf9b46bd25bf5f0595bbe24655141438e7a100b");
    assert_true(signature_holds(key.digits, "", signature));
    assert_false(signature_holds(key.digits, "x", signature));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_published_check_values_hold),
        cmocka_unit_test(a_cut_is_lower_case_nfc_with_single_hyphens),
        cmocka_unit_test(a_normal_cut_stays_as_it_is),
        cmocka_unit_test(signatures_are_ed25519),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
