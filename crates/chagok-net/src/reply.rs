//! Says how long a comment system lets a reply be, so that a reader is told before they copy a result that is too long.

/// What Mastodon counts for a link, whatever its length.
const MASTODON_LINK_CHARACTERS: usize = 23;
/// Mastodon counts an address that is longer than this as plain text.
const MASTODON_LONGEST_LINK: usize = 4096;
/// The most that Bluesky's app shows of a link after its host.
const BLUESKY_PATH_CHARACTERS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReplyLimit {
    pub characters: u32,
    links: Links,
}

/// How a link is counted.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Links {
    Whole,
    AsOnMastodon,
    AsOnBluesky,
}

impl ReplyLimit {
    /// Returns the page's own limit, or else the usual one of the system that `entries-url` leads to.
    pub fn of(own_limit: Option<u32>, entries_url: &str) -> Option<Self> {
        let (usual, links) = match entries_url {
            _ if entries_url.contains("/api/v1/statuses/") => (Some(500), Links::AsOnMastodon),
            _ if entries_url.contains("/app.bsky.feed.") => (Some(300), Links::AsOnBluesky),
            _ if entries_url.contains("//api.github.com/") => (Some(65_536), Links::Whole),
            _ => (None, Links::Whole),
        };
        Some(Self { characters: own_limit.or(usual)?, links })
    }

    /// Returns the length of a reply as the system counts it, if that is over the limit.
    pub fn excessive_length(self, reply: &str) -> Option<usize> {
        let length_of = |word: &str| match (self.links, word.split_once("://")) {
            (Links::AsOnMastodon, Some(_)) if word.len() <= MASTODON_LONGEST_LINK => MASTODON_LINK_CHARACTERS,
            (Links::AsOnBluesky, Some((_, rest))) => {
                let host_length = rest.find('/').unwrap_or(rest.len());
                rest.len().min(host_length + BLUESKY_PATH_CHARACTERS)
            }
            _ => word.chars().count(),
        };
        let length = reply.split([' ', '\n']).map(|word| length_of(word) + 1).sum::<usize>() - 1;
        (length > self.characters as usize).then_some(length)
    }
}
