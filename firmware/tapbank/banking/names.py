"""The deeds' names in each published edition, by deed number. One string an edition keeps the heap small."""

NAMES = {
    "uk": """Old Kent Road
Whitechapel Road
The Angel, Islington
Euston Road
Pentonville Road
Pall Mall
Whitehall
Northumberland Avenue
Bow Street
Marlborough Street
Vine Street
Strand
Fleet Street
Trafalgar Square
Leicester Square
Coventry Street
Piccadilly
Regent Street
Oxford Street
Bond Street
Park Lane
Mayfair""",
    "us": """Mediterranean Avenue
Baltic Avenue
Oriental Avenue
Vermont Avenue
Connecticut Avenue
St. Charles Place
States Avenue
Virginia Avenue
St. James Place
Tennessee Avenue
New York Avenue
Kentucky Avenue
Indiana Avenue
Illinois Avenue
Atlantic Avenue
Ventnor Avenue
Marvin Gardens
Pacific Avenue
North Carolina Avenue
Pennsylvania Avenue
Park Place
Boardwalk""",
    "no": """Parkveien
Kirkeveien
Kongens gate
Prinsens gate
Øvre Slottsgate
Nedre Slottsgate
Trondheimsveien
Nobels gate
Grensen
Gabels gate
Ringgata
Bygdøy allé
Skarpsno
Slemdal
Karl Johans gate
Stortorget
Torggata
Trosterudveien
Pilestredet
Sinsen
Ullevål Hageby
Rådhusplassen""",
}
