//! A damaged record costs that record and no other.

use std::io::{self, Read};

use botrules_survey::warc::{Captures, Error, Reply};
use testkit::warc::{gzip, record, response};

fn site(n: usize) -> Vec<u8> {
    let body = format!("User-agent: *\nDisallow: /{}\n", n.to_string().repeat(40));
    response(&format!("http://s{n}.example/robots.txt"), "200 OK", body.as_bytes())
}

/// The numbers of the sites that are read, and how many records are damaged.
fn read(archive: &[u8]) -> (Vec<usize>, usize) {
    let (good, bad): (Vec<_>, Vec<_>) = Captures::new(archive).partition(Result::is_ok);
    let number = |url: &str| url[8..].split('.').next().unwrap().parse().unwrap();
    (good.into_iter().map(|capture| number(&capture.unwrap().url)).collect(), bad.len())
}

fn with_length(length: &str) -> Vec<u8> {
    let text = String::from_utf8(site(2)).unwrap();
    text.replace("Length: 85\r", &format!("Length: {length}\r")).into_bytes()
}

#[test]
fn every_packing_gives_the_same() {
    let plain = [1, 2, 3].map(site).concat();
    let in_blocks = plain.chunks(50).flat_map(gzip).collect();
    let padded = [1, 2, 3].map(|n| [gzip(&site(n)), vec![0; 100]].concat()).concat();
    for archive in [gzip(&plain), in_blocks, padded, plain] {
        assert_eq!(read(&archive), (vec![1, 2, 3], 0));
    }
}

#[test]
fn any_flipped_byte_or_cut_costs_one_member() {
    let [before, member, after] = [1, 2, 3].map(|n| gzip(&site(n)));
    for at in 1..member.len() {
        let mut flipped = member.clone();
        flipped[at] ^= 0x55;
        let found = read(&[&before[..], &flipped, &after].concat());
        // The time and the system in a gzip header have no checksum.
        let is_harmless = (4..10).contains(&at) && found == (vec![1, 2, 3], 0);
        assert!(is_harmless || found == (vec![1, 3], 1), "byte {at}: {found:?}");
        assert_eq!(read(&[&before, &member[..at], &after].concat()), (vec![1, 3], 1), "cut {at}");
        assert_eq!(read(&[&before, &member[..at]].concat()), (vec![1], 1), "end {at}");
    }
}

#[test]
fn a_wrong_length_costs_one_record() {
    for length in ["0", "20", "100", "5000", "99999999999", "many", "-1"] {
        let records = [site(1), with_length(length), site(3), site(4)];
        assert_eq!(read(&records.concat()), (vec![1, 3, 4], 1), "{length}");
        assert_eq!(read(&records.map(|it| gzip(&it)).concat()), (vec![1, 3, 4], 1), "{length}");
    }
}

#[test]
fn each_of_several_damaged_records_in_a_row_counts() {
    let mut member = gzip(&site(2));
    member.truncate(member.len() - 3);
    assert_eq!(read(&[&member[..], &member, &member, &gzip(&site(3))].concat()), (vec![3], 3));
    let records = [with_length("7"), with_length("x"), b"junk\n".to_vec(), site(3)];
    assert_eq!(read(&records.concat()), (vec![3], 2));
}

#[test]
fn a_cut_file_keeps_its_first_records() {
    let plain = (0..100).flat_map(site).collect::<Vec<_>>();
    for archive in [gzip(&plain), plain] {
        let (sites, damaged) = read(&archive[..archive.len() / 2 + 9]);
        assert!(sites.len() > 20 && sites.iter().copied().eq(0..sites.len()) && damaged == 1);
    }
}

#[test]
fn a_body_cannot_pose_as_a_record() {
    let posing = |padding| {
        let body = [&vec![b'#'; padding], &b"\r\n\r\n"[..], &site(9)].concat();
        [site(0), response("http://s1.example/robots.txt", "200 OK", &body), site(2)]
    };
    assert_eq!(read(&posing(0).concat()), (vec![0, 1, 2], 0));
    assert_eq!(read(&posing(9 << 20).map(|it| gzip(&it)).concat()), (vec![0, 1, 2], 0));
}

#[test]
fn a_huge_length_is_told_from_a_huge_record() {
    let huge = response("http://s1.example/robots.txt", "200 OK", &vec![b'#'; 9 << 20]);
    assert_eq!(read(&[&huge[..], &site(3)].concat()), (vec![1, 3], 0));
    let archive = [with_length("99999999"), huge, site(3)];
    assert_eq!(read(&archive.concat()), (vec![1, 3], 1));
}

#[test]
fn a_damaged_start_or_endless_heads_cost_little() {
    for mut archive in [[1, 2].map(site).concat(), [1, 2].map(|n| gzip(&site(n))).concat()] {
        archive[0] = b'X';
        assert_eq!(read(&archive), (vec![2], 1));
    }
    let heads = [&b"WARC/1.0\n".repeat(100_000)[..], &site(2)].concat();
    assert_eq!(read(&heads), (vec![2], 100_000));
}

#[test]
fn a_failing_reader_is_told_from_damage() {
    struct Failing;
    impl Read for Failing {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("the disk is gone"))
        }
    }
    let found: Vec<_> = Captures::new(gzip(&site(1)).chain(Failing)).collect();
    assert!(matches!(found[..], [Ok(_), Err(Error::Read(_))]), "{found:?}");
}

#[test]
fn bodies_are_decoded_by_what_they_are() {
    let text = b"User-agent: *\nDisallow: /\n";
    let chunked = |bytes: &[u8]| {
        let chunk =
            |it: &[u8]| [format!("{:x};a=b\r\n", it.len()).as_bytes(), it, b"\r\n"].concat();
        bytes.chunks(11).chain([&[][..]]).flat_map(chunk).collect::<Vec<_>>()
    };
    let reply = |headers: &str, body: &[u8]| {
        let archive = response("<http://a.example/robots.txt>", &format!("200{headers}"), body);
        Captures::new(&archive[..]).next().unwrap().unwrap().reply
    };
    let both = "\r\nTransfer-Encoding: Chunked\r\ncontent-encoding: GZIP";
    for (headers, body) in [
        (both, chunked(&gzip(text))),
        (both, text.to_vec()),
        ("\r\nTransfer-Encoding: gzip", [gzip(&text[..9]), gzip(&text[9..])].concat()),
        ("\r\nContent-Encoding: br", text.to_vec()),
        ("\r\nContent-Encoding: deflate", text.to_vec()),
        ("\r\nContent-Encoding: gzip, gzip", gzip(&gzip(text))),
        ("\r\nContent-Encoding: zstd", zstd::encode_all(&text[..], 1).unwrap()),
    ] {
        assert_eq!(reply(headers, &body), Reply::File(text.to_vec()), "{headers}");
    }
    for (headers, body) in
        [("\r\nContent-Length: 26", &text[..14]), (both, b"1a"), (both, &gzip(text)[1..])]
    {
        assert_eq!(reply(headers, body), Reply::Unreachable, "{headers}");
    }
    assert_eq!(reply(both, &chunked(text)[..25]), Reply::Unreachable);
    assert_eq!(reply(both, &gzip(text)[..20]), Reply::Unreachable);
    let Reply::File(bomb) = reply(both, &gzip(&vec![b'#'; 4 << 20])) else { panic!() };
    assert_eq!(bomb.len(), botrules::SIZE_LIMIT + 1);
    assert_eq!(Captures::new(&record("response", "dns:a.example", b"")[..]).count(), 0);
}
