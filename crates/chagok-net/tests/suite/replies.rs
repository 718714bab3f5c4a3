//! A reply is as long as its comment system counts it.

use chagok_net::reply::ReplyLimit;

const MASTODON: &str = "https://example.social/api/v1/statuses/1/context";
const BLUESKY: &str = "https://example.org/xrpc/app.bsky.feed.getPostThread";

#[test]
fn links_are_counted_as_each_system_shortens_them() {
    let long_link = format!("https://example.org/cup#{}", "x".repeat(200));
    for (system, reply, length) in [
        ("", format!("Mina 100 {long_link}"), 233),
        (MASTODON, format!("Mina 100 {long_link}"), 32),
        (MASTODON, format!("Mina 100\n{long_link}"), 32),
        (BLUESKY, format!("Mina 100\n{long_link}"), 36),
        (BLUESKY, "Mina 100 https://example.org/cup".into(), 24),
        (BLUESKY, "Mina 100 https://example.org".into(), 20),
    ] {
        let excess_over = |limit| ReplyLimit::of(Some(limit), system).unwrap().excessive_length(&reply);
        assert_eq!((excess_over(length - 1), excess_over(length)), (Some(length as usize), None), "{system} {reply}");
    }
}
