#include "players/invitation.hpp"

#include <gmock/gmock.h>

#include "support/errors.hpp"

namespace connect4::test {
namespace {

using testing::HasSubstr;

TEST(Invitations, AreReadAsPeopleTypeThem) {
    const Invitation usual{"192.0.2.7", usualPort, "123-456-789"};
    for (const char* typed : {"192.0.2.7 123-456-789", " 192.0.2.7:14444  123 456 789",
                              "$ ./run join 192.0.2.7:14444 123-456-789"}) {
        EXPECT_EQ(Invitation::parse(typed), usual) << typed;
    }
    const Invitation six{"2001:db8::7", 99, "abc"};
    EXPECT_EQ(Invitation::parse(six.toString()), six);
    EXPECT_EQ(Invitation::parse(six.link()), six);
    EXPECT_EQ(Invitation::parse("connect4 join http://192.0.2.7:14444/#123-456-789"), usual);
    const Invitation proxied{"a.example", 443, "1f", true, "four/"};
    for (const char* typed :
         {"https://a.example/four/#1f", "(HTTPS://a.example/four/index.html?x#1f).",
          "Play me: <https://a.example:443/four/#1f>"}) {
        EXPECT_EQ(Invitation::parse(typed), proxied) << typed;
    }
    EXPECT_EQ(Invitation::parse("connect4 join " + proxied.toString()), proxied);
    EXPECT_THAT(errorOf([] { Invitation::parse("https://a.example/#turn=44"); }),
                HasSubstr("in a browser"));
    EXPECT_EQ(Invitation::parse("2001:db8::7 abc").port, usualPort);
    EXPECT_THAT(errorOf([] { Invitation::parse("host:0 abc"); }), HasSubstr("1 to 65535"));
    EXPECT_THAT(errorOf([] { Invitation::parse("host"); }), HasSubstr("and the code"));
    EXPECT_EQ(codeKey("AB 12"), codeKey("ab-12."));
    EXPECT_NE(newCode(), newCode());
}

}  // namespace
}  // namespace connect4::test
