//! Builds one replay in each of the formats.

/// A board, and what the mouse did on it.
#[derive(Clone)]
pub struct Replay {
    pub rows: Vec<String>,
    pub marks: bool,
    pub won: bool,
    pub name: &'static [u8],
    pub events: Vec<Event>,
}

#[derive(Clone, Copy)]
pub struct Event {
    at: u32,
    /// As in EVF, where it is the place in `NAMES` plus one.
    code: u8,
    x: i16,
    y: i16,
}

const NAMES: [&str; 12] = ["mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m"];

impl Replay {
    /// In `script`, `@MS` sets the time, `X,Y` moves to a cell's middle, and a name is an event.
    pub fn new(rows: &str, script: &str) -> Self {
        let mut next = Event { at: 0, code: 0, x: 0, y: 0 };
        let mut events = Vec::new();
        for word in script.split_whitespace() {
            let middle = |cell: &str| cell.parse::<i16>().expect("a cell") * 16 + 8;
            if let Some(at) = word.strip_prefix('@') {
                next.at = at.parse().expect("a time");
            } else if let Some((x, y)) = word.split_once(',') {
                (next.x, next.y) = (middle(x), middle(y));
            } else {
                let index = NAMES.iter().position(|name| *name == word).expect("an event");
                events.push(Event { code: index as u8 + 1, ..next });
            }
        }
        let rows = rows.split_whitespace().map(String::from).collect();
        Self { rows, marks: false, won: false, name: b"Ada", events }
    }

    /// The file in every format, each with a name.
    pub fn files(&self) -> [(&'static str, Vec<u8>); 6] {
        [
            ("a.avf", self.avf()),
            ("1.rmv", self.rmv(1)),
            ("2.rmv", self.rmv(2)),
            ("3.evf", self.evf(3)),
            ("4.evf", self.evf(4)),
            ("a.rawvf", self.rawvf().into_bytes()),
        ]
    }

    pub fn avf(&self) -> Vec<u8> {
        let [width, height] = self.sides();
        let mut file = vec![52, 9, 9, 9, 9, 6, width - 1, height - 1];
        file.extend(self.mine_count());
        file.extend(self.mines().flat_map(|[x, y]| [y + 1, x + 1]));
        file.extend([b'[', b'7', 4, if self.marks { 17 } else { 127 }, 57]);
        file.extend(
            b"[3|W1H1M1|1.2.2025.17:33:58:9980|1.17:34:08:1185|B1T1,00]\x0b\x03\x08\x05\x09",
        );
        for event in &self.events {
            let code = [1, 3, 5, 9, 17, 33, 65][usize::from(event.code) - 1];
            let [x, y, seconds] =
                [event.x, event.y, (event.at / 1000 + 1) as i16].map(i16::to_be_bytes);
            let hundredths = (event.at % 1000 / 10) as u8;
            file.extend([code, x[0], seconds[1], x[1], hundredths, y[0], seconds[0], y[1]]);
        }
        file.extend([0; 8]);
        file.extend(b"123\rcs=0123456\r89abcdef\rRealTime: 1.00\rSkin: 3.1\r");
        file.extend([self.name, b"\rMinesweeper Arbiter 0.52.3. Copyright \xa9 2005"].concat());
        file
    }

    pub fn rmv(&self, version: u8) -> Vec<u8> {
        let is_early = |event: &&Event| NAMES[usize::from(event.code) - 1] == "pf";
        let (early, events): (Vec<&Event>, Vec<&Event>) = self.events.iter().partition(is_early);
        let mut flags = vec![0, early.len() as u8];
        flags.extend(early.iter().flat_map(|flag| [flag.x, flag.y].map(|at| (at / 16) as u8)));
        let (left, top) = if version == 1 { (12, 56) } else { (0, 0) };
        let mut list = Vec::new();
        for event in events.iter().skip(usize::from(events[0].code == 2)) {
            list.push(event.code);
            list.extend(&(event.at << 8).to_be_bytes());
            list.extend([event.x + left, event.y + top].into_iter().flat_map(i16::to_be_bytes));
            list.extend([9, 0, 0]);
        }
        list.extend([if self.won { 16 } else { 17 }, 0, 0, 0]);
        let mut sections = vec![
            b"Viennasweeper Copyright".to_vec(),
            [&[0, 1, self.name.len() as u8], self.name].concat(),
            [&[0; 4][..], &self.mbf()].concat(),
            flags,
            vec![self.marks.into(), 0, 0, 3],
        ];
        let mut file = [b"*rmv", &[0, version][..], &[0; 4]].concat();
        if version == 1 {
            sections.insert(0, b"\nSCORE:1.00#\n".to_vec());
        } else {
            file.extend([0, 0]);
            sections[4].extend([0, 0, 16]);
            sections.push(vec![0, 0]);
        }
        file.extend(sections.iter().flat_map(|section| (section.len() as u16).to_be_bytes()));
        file.extend((list.len() as u32).to_be_bytes());
        [file, vec![0, 2], sections.concat(), list, vec![7, 7]].concat()
    }

    pub fn evf(&self, version: u8) -> Vec<u8> {
        let [width, height] = self.sides();
        let mut file =
            vec![version, u8::from(self.won) << 7, u8::from(self.marks) << 7, height, width];
        file.extend(self.mine_count());
        file.push(16);
        file.extend(vec![0; if version == 3 { 7 } else { 26 }]);
        file.extend([b"Metasweeper\0", self.name, b"\0\0\0"].concat());
        file.extend([0; 4]);
        let bits: Vec<_> = self.rows.concat().bytes().map(|cell| u8::from(cell == b'*')).collect();
        let byte = |bits: &[u8]| (0..).zip(bits).map(|(place, bit)| bit << (7 - place)).sum::<u8>();
        if version == 4 {
            file.truncate(file.len() - 2);
        }
        file.extend(bits.chunks(8).map(byte));
        file.extend(if version == 3 { self.evf_3_events() } else { self.evf_4_events() });
        file
    }

    fn evf_3_events(&self) -> Vec<u8> {
        let mut list = Vec::new();
        for event in &self.events {
            list.extend((u32::from(event.code) << 24 | event.at).to_be_bytes());
            list.extend([event.x, event.y].into_iter().flat_map(i16::to_be_bytes));
        }
        [list, vec![0; 33]].concat()
    }

    fn evf_4_events(&self) -> Vec<u8> {
        let mut list = b"\0\x01path\0\xc9\0\x27\x10text\0".to_vec();
        let mut last = Event { at: 0, code: 0, x: 0, y: 0 };
        for &event in &self.events {
            let delay = event.at - last.at;
            list.extend([255, (delay >> 8) as u8, 0, event.code, delay as u8]);
            list.extend(
                [event.x - last.x, event.y - last.y].into_iter().flat_map(i16::to_be_bytes),
            );
            last = event;
        }
        [list, vec![81, 0, 0, 0, 1, 7]].concat()
    }

    pub fn rawvf(&self) -> String {
        let [width, height] = self.sides();
        let mut text = format!("Player: {}\n", String::from_utf8_lossy(self.name));
        text += &format!("Width: {width}\nHeight: {height}\n");
        text += if self.marks { "Marks: on\n" } else { "Marks:\n" };
        text += if self.won { "Status: won\n" } else { "Skin: plain\n" };
        text += &format!("Board:\n{}\nEvents:\n", self.rows.join("\n").replace('.', "0"));
        for Event { at, code, x, y } in &self.events {
            let name = NAMES[usize::from(*code) - 1];
            text += &format!("{}.{:03} {name} ({x} {y})\n", at / 1000, at % 1000);
        }
        text
    }

    pub fn mbf(&self) -> Vec<u8> {
        [self.sides(), self.mine_count()].into_iter().chain(self.mines()).flatten().collect()
    }

    fn sides(&self) -> [u8; 2] {
        [self.rows[0].len() as u8, self.rows.len() as u8]
    }

    fn mine_count(&self) -> [u8; 2] {
        (self.mines().count() as u16).to_be_bytes()
    }

    fn mines(&self) -> impl Iterator<Item = [u8; 2]> {
        let rows = self.rows.iter().enumerate();
        rows.flat_map(|(y, row)| row.match_indices('*').map(move |(x, _)| [x as u8, y as u8]))
    }
}
