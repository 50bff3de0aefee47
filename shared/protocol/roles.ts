import type { HostPage } from './outputs';

/** Each role has its own token, which opens only that role's pages. */
export const ROLES = ['presenter', 'crew', 'marker'] as const;
/** The standby has a token too, which opens no page. */
export const TOKEN_HOLDERS = [...ROLES, 'standby'] as const;

export type TokenHolder = (typeof TOKEN_HOLDERS)[number];
export type Role = (typeof ROLES)[number];

export const ROLE_PAGES: Record<Role, readonly HostPage[]> = {
  presenter: ['prompter', 'host'],
  crew: ['crew'],
  marker: ['marker'],
};

export function roleWithPage(page: string): Role | undefined {
  return ROLES.find((role) => ROLE_PAGES[role].some((each) => each === page));
}
